package dev.flowband.adapter.kafka;

import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MailboxTest {
    private final Mailbox mailbox = new Mailbox();

    @Test
    void everyReaderGetsWhatItHasNotSeen() throws InterruptedException {
        IntStream.rangeClosed(1, 40).forEach(version -> mailbox.put(decision("a", version)));
        mailbox.put("");
        mailbox.put("{\"epoch\":\"no decision\"}");

        assertThat(mailbox.after("a", 38, ZERO)).containsExactly(decision("a", 39), decision("a", 40));
        assertThat(mailbox.after("a", 40, ZERO)).isEmpty();
        assertThat(mailbox.after("older", 99, ZERO)).hasSize(32).endsWith(decision("a", 40));
    }

    @Test
    void aDeletedPlayersDecisionsAreNotHandedOutAgain() throws InterruptedException {
        mailbox.put(decision("a", 7));
        mailbox.put(decision("b", 1));
        assertThat(mailbox.after("a", 6, ZERO)).containsExactly(decision("b", 1));

        mailbox.connectedIn("");
        assertThat(mailbox.after("", 0, ZERO)).isEmpty();
    }

    @Test
    void theServiceIsAskedOnceForEachConnection() {
        assertThat(mailbox.takeDoubt()).isTrue();
        assertThat(mailbox.takeDoubt()).isFalse();
        mailbox.connectedIn("a");
        assertThat(mailbox.takeDoubt()).isTrue();
    }

    private static String decision(String epoch, int version) {
        return "{\"epoch\":\"" + epoch + "\",\"version\":" + version + "}";
    }
}
