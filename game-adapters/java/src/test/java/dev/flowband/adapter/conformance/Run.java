package dev.flowband.adapter.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.adapter.Flowband;
import dev.flowband.adapter.FlowbandBuilder;
import dev.flowband.adapter.GameState;
import dev.flowband.adapter.ScriptedService;
import dev.flowband.adapter.internal.wire.Json;
import dev.flowband.adapter.internal.wire.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The game and the service of one conformance case. */
final class Run {
    private static final int QUEUE = 20;
    private static final int OVERFILLED = 30;
    private static final int SETTLE_MILLIS = 15_000;

    private final ScriptedService service = new ScriptedService();
    private final GameState state = new GameState();
    private final Map<String, Object> game = new HashMap<>(Map.of("speed", 4.0, "lives", 3.0, "map", "normal"));
    private final Map<String, Object> fatal = new HashMap<>();
    private final List<Node> arriving = new ArrayList<>();
    private final List<Object> handled = new ArrayList<>();
    private final List<String> hints = new ArrayList<>();
    private final Flowband flowband;
    private boolean setting;

    Run(String pack, Node atLaunch) {
        service.pack = pack;
        service.state = Json.write(
                atLaunch.raw() != null ? atLaunch.raw() : Map.of("epoch", "", "version", 0, "attributes", game));
        FlowbandBuilder builder = service.adapter().state(state).queue(QUEUE);
        game.keySet().forEach(name -> builder.driver(name, value -> set(name, value.raw())));
        flowband = builder.onAction(
                        "show_hint", hint -> hints.add(hint.arg("text").text()))
                .connect();
        settle();
    }

    void take(Node step) {
        step.entries(node -> node).forEach(this::take);
        settle();
    }

    private void take(String verb, Node what) {
        switch (verb) {
            case "decide" -> service.deliver(() -> decision(what));
            case "send" -> flowband.send(what.entries(Node::raw));
            case "overfill" -> IntStream.rangeClosed(1, OVERFILLED).forEach(i -> flowband.send(text(what), i));
            case "service" ->
                service.mood = ScriptedService.Mood.valueOf(text(what).toUpperCase(Locale.ROOT));
            case "moment" -> flowband.moment(text(what));
            case "fail" -> fatal.putAll(what.entries(Node::raw));
            case "input_while_changing" -> arriving.addAll(what.items());
            case "expect" -> what.entries(node -> node).forEach(this::expect);
            default -> throw new AssertionError("Unknown step " + verb);
        }
    }

    private void expect(String key, Node expected) {
        switch (key) {
            case "attributes" -> assertThat(game).containsAllEntriesOf(expected.entries(Node::raw));
            case "hints" -> assertThat(hints).isEqualTo(expected.raw());
            case "readings" -> assertThat(service.values()).isEqualTo(expected.raw());
            case "input" -> assertThat(handled).isEqualTo(expected.raw());
            case "acks" ->
                expected.entries(Node::raw)
                        .forEach((version, status) -> assertThat(lastAck(version))
                                .as("the ack of version " + version)
                                .isEqualTo(status));
            case "newest_kept" ->
                assertThat(service.values())
                        .isEqualTo(IntStream.rangeClosed(OVERFILLED - QUEUE + 1, OVERFILLED)
                                .mapToObj(i -> Map.of("score", (double) i))
                                .toList());
            default -> throw new AssertionError("Unknown expectation " + key);
        }
    }

    private String decision(Node step) {
        Map<String, Object> decision = new HashMap<>(step.entries(Node::raw));
        decision.remove("late");
        decision.putIfAbsent("session", ScriptedService.SESSION);
        decision.put("id", step.text("epoch") + ":" + step.whole("version", 0));
        decision.put("at", service.now - step.whole("late", 0));
        return Json.write(decision);
    }

    private Object lastAck(String version) {
        return service.taken.stream()
                .map(reading -> reading.get("ack"))
                .filter(ack -> ack.whole("version", 0) == Long.parseLong(version))
                .map(ack -> ack.text("status"))
                .reduce(null, (earlier, later) -> later);
    }

    private void set(String name, Object value) {
        setting = true;
        arriving.forEach(input -> state.input(() -> handled.add(setting ? "while setting" : input.raw())));
        arriving.clear();
        setting = false;
        if (value.equals(fatal.get(name))) {
            throw new IllegalStateException("the game cannot take " + value);
        }
        game.put(name, value);
    }

    private void settle() {
        for (int passed = 0; passed < SETTLE_MILLIS; passed += 100) {
            service.now += 100;
            state.pass(flowband::tick);
        }
    }

    private static String text(Node node) {
        return (String) node.raw();
    }
}
