package dev.flowband.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flowband.adapter.Discovery.Found;
import dev.flowband.adapter.internal.paths.Path;
import dev.flowband.adapter.internal.wire.Node;
import dev.flowband.adapter.internal.wire.Scalars;
import example.Board;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CollectorTest {
    private final Board board = new Board();

    @Test
    void printsATreeAndEntersACycleOnce() {
        Board.Ghost ghost = new Board.Ghost(2.5);
        Object[] world = {ghost, ghost, null, "name"};
        world[2] = world;

        assertThat(new Collector().collect((Object) world)).hasToString("""
                [0]: Ghost
                  [0].speed: double = 2.5
                  [0].scared: boolean = false
                  [0].board: Board
                [1]: Ghost
                [2]: Object[] of 4
                [3]: String = name
                """);
    }

    @Test
    void goesBreadthFirstInsideTheGameAndCallsNoGetter() {
        board.ghosts.get(0).board = board;
        Discovery discovery = new Collector().collect(board);

        assertThat(discovery.truncated()).isFalse();
        assertThat(discovery.attributes()).extracting(Found::depth).isSorted();
        assertThat(discovery.attributes())
                .contains(
                        new Found("score", "", "int", new Value(120), null, 1, true),
                        new Found("width", "", "int", new Value(15), null, 1, false),
                        new Found("timer.delay", "timer", "int", new Value(40), null, 2, true),
                        new Found("maze[1]", "maze", "short[]", null, 2, 2, false))
                .extracting(Found::path)
                .doesNotContain("worker", "TILE", "won", "ghosts[0].board.score");
        assertThat(board.getterCalls).isZero();
    }

    @Test
    void everyPathThatItListsGivesThatValue() {
        assertThat(new Collector().collect(board).attributes())
                .filteredOn(found -> found.value() != null && !found.path().equals("getterCalls"))
                .hasSizeGreaterThan(15)
                .allSatisfy(found -> assertThat(Scalars.of(
                                Path.parse(found.path()).read(List.of(board)).get(0)))
                        .isEqualTo(found.value().raw()));
    }

    @Test
    void stopsAtItsDepthItsCountAndTheStartOfAHugeCollection() {
        Discovery shallow = new Collector(1, 1000).collect(board);
        Discovery few = new Collector(4, 5).collect(board);
        board.extra = Collections.nCopies(Integer.MAX_VALUE, 1);
        Discovery huge = new Collector().collect(board);

        assertThat(shallow.attributes()).extracting(Found::depth).containsOnly(1);
        assertThat(few.attributes()).hasSize(5);
        assertThat(huge.attributes())
                .filteredOn(found -> found.parent().equals("extra"))
                .hasSize(16);
        assertThat(List.of(shallow, few, huge)).allMatch(Discovery::truncated);
    }

    @Test
    void nothingLeavesTheGameUnlessDiscoveryIsOn() {
        ScriptedService service = new ScriptedService();
        service.play(service.adapter().root(board).connect(), 20_000);

        assertThat(service.discoveries).isEmpty();
    }

    @Test
    void discoveryWalksAgainAsTheGameChanges() {
        ScriptedService service = new ScriptedService();
        Flowband flowband = service.adapter().root(board).discover().connect();
        service.play(flowband, 1000);
        board.boss = new Board.Ghost(Double.NaN);
        service.play(flowband, 5000);

        assertThat(service.discoveries)
                .hasSize(2)
                .allMatch(json -> Node.parse(json).text("player").equals("p1"));
        assertThat(service.discoveries.get(0)).doesNotContain("boss.speed");
        assertThat(service.discoveries.get(1))
                .contains(
                        "{\"path\":\"boss.speed\",\"type\":\"double\",\"value\":\"NaN\",\"depth\":2,\"writable\":true}");
    }
}
