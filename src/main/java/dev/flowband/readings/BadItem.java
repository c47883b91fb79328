package dev.flowband.readings;

/** Ends the reading of one item. It never leaves this package, so it carries no stack trace. */
final class BadItem extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 40;

    private final Cause kind;
    private final String reason;

    BadItem(Cause kind, String reason) {
        super(reason, null, false, false);
        this.kind = kind;
        this.reason = reason;
    }

    Item.Refused refuse(long index, Frame frame) {
        return new Item.Refused(index, frame.line(), frame.text(), kind, printable(reason));
    }

    /** The sender's text, short enough for a message. */
    static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** Reasons go to terminals, logs and headers, where a control character could pose as something else. */
    static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}]", "?");
    }
}
