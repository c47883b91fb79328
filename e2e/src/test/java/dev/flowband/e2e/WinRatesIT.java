package dev.flowband.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.flowband.e2e.fixture.Product;
import dev.flowband.e2e.fixture.TestPack;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the claims in docs/simulation.md. The same seed gives the same figures anywhere, so none of this is luck. */
@Tag("long")
class WinRatesIT {
    /** Games and packs are tuned on other seeds than this one. */
    private static final String SEED = "2001";

    private static final Map<TestPack, JsonNode> RESULTS = new HashMap<>();

    @ParameterizedTest
    @ValueSource(strings = {"pacman", "tilegame", "tetris", "invaders"})
    void thePackAtLeastHalvesAWideGap(String game) throws IOException {
        JsonNode results = simulate(TestPack.bundled(game));
        List<Double> without = bySkill(results, "/without/win_rate");
        List<Double> with = bySkill(results, "/with/win_rate");
        double gap = without.get(4) - without.get(0);

        assertThat(gap).isGreaterThanOrEqualTo(0.6);
        assertThat(Math.abs(with.get(4) - with.get(0))).isLessThanOrEqualTo(gap / 2);
        assertThat(with).hasSize(5).allSatisfy(rate -> assertThat(rate).isBetween(0.25, 0.85));
        assertThat(results.get("problems")).isEmpty();
    }

    @Test
    void everyPacmanSkillEndsWithinTenPointsOfTheTarget() throws IOException {
        assertThat(bySkill(simulate(TestPack.bundled("pacman")), "/with/late_win_rate"))
                .hasSize(5)
                .allSatisfy(rate -> assertThat(rate).isBetween(0.6, 0.8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"staircase", "elo"})
    void theRatingSwingsLessThanASimplerMethod(String method) throws IOException {
        TestPack rating = TestPack.bundled("pacman");
        try (InputStream rules = getClass().getResourceAsStream("/baselines/" + method + ".drl")) {
            TestPack simpler = rating.with("aim.drl", new String(rules.readAllBytes(), StandardCharsets.UTF_8))
                    .replacing("game.yaml", "attributes:\n", "attributes:\n  memory: {default: 0, min: -1, max: 1}\n");

            assertThat(swing(rating)).isLessThan(swing(simpler));
        }
    }

    private static double swing(TestPack pack) throws IOException {
        return bySkill(simulate(pack), "/with/attributes/challenge/swing").stream()
                .mapToDouble(Double::doubleValue)
                .average()
                .orElseThrow();
    }

    private static List<Double> bySkill(JsonNode results, String pointer) {
        return results.get("skills")
                .valueStream()
                .map(skill -> skill.requiredAt(pointer).asDouble())
                .toList();
    }

    private static JsonNode simulate(TestPack pack) throws IOException {
        if (!RESULTS.containsKey(pack)) {
            Path folder = pack.saveIn(Product.scratch("pack"));
            Product.Result run = Product.run("simulate", folder.toString(), "--seed", SEED, "--json");
            assertThat(run.exit()).as(run.err()).isZero();
            RESULTS.put(pack, new ObjectMapper().readTree(run.out()));
        }
        return RESULTS.get(pack);
    }
}
