package dev.flowband.midp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Named.named;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs game-adapters/conformance, whose README says what each step means. */
class ConformanceTest {
    private static final Path SUITE = Path.of("../conformance");
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int OVERFULL = 1000;

    private FakeService service;
    private TestGame game;

    static List<Named<JsonNode>> cases() throws IOException {
        List<Named<JsonNode>> cases = new ArrayList<>();
        try (var files = Files.list(SUITE.resolve("cases"))) {
            for (Path file : files.sorted().toList()) {
                JsonNode suite = JSON.readTree(file.toFile());
                assertThat(suite.get("format").asInt()).isEqualTo(1);
                suite.get("cases")
                        .forEach(each -> cases.add(named(each.get("name").asText(), each)));
            }
        }
        return cases;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void conforms(JsonNode example, @TempDir Path storage) throws IOException {
        assertThat(example.fieldNames()).toIterable().isSubsetOf("name", "state", "steps");
        TestGame.insertStorage(storage, 8192);
        try (var running = new FakeService()) {
            service = running;
            if (example.has("state")) {
                decide(example.get("state"));
            }
            try (var launched = new TestGame(new Flowband(service.url(), "test", "p1", null))) {
                game = launched;
                game.settle();
                for (JsonNode step : example.get("steps")) {
                    step.properties().forEach(entry -> take(entry.getKey(), entry.getValue()));
                    game.settle();
                }
            }
        }
    }

    private void take(String step, JsonNode given) {
        switch (step) {
            case "decide" -> decide(given);
            case "send" -> {
                values(given).forEach((name, value) -> game.flowband.put(name, TestGame.valueOf(value)));
                game.flowband.send();
            }
            case "overfill" ->
                IntStream.rangeClosed(1, OVERFULL)
                        .forEach(n -> game.flowband.put(given.asText(), n).send());
            case "service" -> become(given.asText());
            case "moment" -> game.flowband.moment(given.asText());
            case "fail" -> game.failing.putAll(values(given));
            case "input_while_changing" -> game.inputWhileChanging.addAll(texts(given));
            case "expect" -> given.properties().forEach(entry -> expect(entry.getKey(), entry.getValue()));
            default -> fail("Unknown step " + step);
        }
    }

    private void become(String mood) {
        switch (mood) {
            case "up" -> service.up();
            case "down" -> service.down();
            case "mute" -> service.mute();
            case "busy" -> service.answer(503, "application/problem+json", true);
            case "locked" -> service.answer(401, "application/problem+json", false);
            case "refusing" -> service.answer(400, "application/problem+json", false);
            default -> fail("Unknown service " + mood);
        }
    }

    private void decide(JsonNode decision) {
        assertThat(decision.fieldNames())
                .toIterable()
                .isSubsetOf("epoch", "version", "set", "attributes", "actions", "late", "session");
        service.reply = FakeService.reply(
                decision.get("epoch").asText(),
                decision.get("version").asLong(),
                out -> writeAttributes(out, decision.get("attributes")),
                out -> writeActions(out, decision));
    }

    private static void writeAttributes(DataOutputStream out, JsonNode attributes) throws IOException {
        JsonNode declared = JSON.readTree(SUITE.resolve("pack.json").toFile()).get("attributes");
        for (Map.Entry<String, JsonNode> attribute : attributes.properties()) {
            out.writeUTF(attribute.getKey());
            TestGame.valueOf(plain(attribute.getValue())).write(out);
            out.writeUTF(declared.path(attribute.getKey()).path("apply_at").asText());
        }
    }

    private void writeActions(DataOutputStream out, JsonNode decision) throws IOException {
        for (JsonNode action : decision.path("actions")) {
            Courier phone = game.flowband.courier;
            Wire.write(out, decision.has("session") ? 1 : phone.session);
            Wire.write(
                    out,
                    phone.now()
                            - decision.path("late").asLong()
                            + action.get("expires_in").asLong());
            out.writeUTF(action.get("name").asText());
            Wire.write(out, action.get("args").size());
            for (Map.Entry<String, Object> arg : values(action.get("args")).entrySet()) {
                out.writeUTF(arg.getKey());
                TestGame.valueOf(arg.getValue()).write(out);
            }
        }
    }

    private void expect(String what, JsonNode expected) {
        switch (what) {
            case "attributes" -> assertThat(game.attributes).containsAllEntriesOf(values(expected));
            case "hints" -> assertThat(game.hints).isEqualTo(texts(expected));
            case "input" -> assertThat(game.handled).isEqualTo(texts(expected));
            case "readings" ->
                assertThat(service.readings)
                        .isEqualTo(expected.valueStream()
                                .map(ConformanceTest::values)
                                .toList());
            case "acks" ->
                expected.properties()
                        .forEach(ack -> assertThat(service.acks.get(Long.valueOf(ack.getKey())))
                                .isEqualTo(ack.getValue().textValue()));
            case "newest_kept" -> {
                int first = service.scores().get(0);
                assertThat(first).isGreaterThan(1);
                assertThat(service.scores())
                        .isEqualTo(
                                IntStream.rangeClosed(first, OVERFULL).boxed().toList());
            }
            default -> fail("Unknown expectation " + what);
        }
    }

    private static Map<String, Object> values(JsonNode object) {
        Map<String, Object> values = new HashMap<>();
        object.properties().forEach(entry -> values.put(entry.getKey(), plain(entry.getValue())));
        return values;
    }

    private static Object plain(JsonNode value) {
        return value.isNumber() ? (Object) value.asDouble() : value.asText();
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
