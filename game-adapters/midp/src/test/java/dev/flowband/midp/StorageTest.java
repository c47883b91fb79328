package dev.flowband.midp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class StorageTest extends Launches {
    @Test
    void manyLaunchesWithoutANetworkLoseAndDoubleNothing() {
        service.down();
        for (int launch = 1; launch <= 12; launch++) {
            launch();
            game.score(launch, launch);
        }
        String player = game.flowband.player();
        service.mute();
        launch();
        service.up();
        launch();

        assertThat(service.scores()).isEqualTo(range(1, 12));
        assertThat(service.player).isEqualTo(player).startsWith("phone-");
    }

    @Test
    void aFullSpoolDropsTheOldestSaysHowManyAndEmptiesInSmallBatches() throws Exception {
        service.down();
        launch();
        game.score(1, 1000);
        game.close();
        assertThat(storedRecord().length).isLessThan(4096);
        launch();
        service.up();
        game.settle();

        int dropped = game.flowband.dropped();
        assertThat(dropped).isBetween(1, 700);
        assertThat(service.dropped).isEqualTo(dropped);
        assertThat(service.scores()).isEqualTo(range(dropped + 1, 1000));
        assertThat(service.batches).allMatch(batch -> batch.length < 2048);
    }

    @Test
    void aRecordStoreThatIsNearlyFullKeepsTheNewest() {
        TestGame.insertStorage(storage, 300);
        service.down();
        launch();
        game.score(1, 100);
        launch();
        service.up();
        game.settle();

        assertThat(game.flowband.dropped()).isBetween(1, 99);
        assertThat(service.scores()).isEqualTo(range(game.flowband.dropped() + 1, 100));
    }

    @Test
    void aPhoneWithNoStorageStillSends() {
        TestGame.insertStorage(storage, 0);
        launch();
        game.score(1, 3);
        game.settle();

        assertThat(service.scores()).containsExactly(1, 2, 3);
    }

    @Test
    void theFirstFormatsAreStillReadAndWritten() throws Exception {
        store(fixture("store-v1.bin"));
        service.down();
        launch();
        assertThat(game.attributes).containsEntry("speed", 2.5).containsEntry("lives", 5.0);
        assertThat(service.batches.get(0)).isEqualTo(fixture("batch-v1.bin"));

        byte[] reply = fixture("reply-v1.bin");
        service.reply = out -> out.write(reply);
        service.up();
        game.settle();
        assertThat(game.attributes).containsEntry("speed", 3.625);
        assertThat(game.hints).containsExactly("Run");
    }

    @Test
    void aDamagedRecordNeverStopsTheGame() throws Exception {
        store(Arrays.copyOf(fixture("store-v1.bin"), 30));
        launch();
        game.score(1, 1);
        game.settle();

        assertThat(service.scores()).containsExactly(1);
    }
}
