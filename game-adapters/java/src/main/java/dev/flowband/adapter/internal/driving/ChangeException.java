package dev.flowband.adapter.internal.driving;

/** A change was not made, and the game is as it was. The message is the reason given in the acknowledgement. */
final class ChangeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ChangeException(String reason) {
        super(reason, null, false, false);
    }
}
