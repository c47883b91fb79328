package dev.flowband.midp;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** A number, a boolean or a text. CLDC 1.0 has no floating point, so a decimal is counted in thousandths. */
public final class Value {
    private static final int WHOLE = 0;
    private static final int DECIMAL = 1;
    private static final int BOOLEAN = 2;
    private static final int TEXT = 3;

    /** As on the wire: the content times four, plus the kind. */
    private final long code;

    private final String text;

    private Value(long code, String text) {
        this.code = code;
        this.text = text;
    }

    public static Value of(long whole) {
        return new Value(whole << 2 | WHOLE, "");
    }

    public static Value of(boolean truth) {
        return new Value((truth ? 1 : 0) << 2 | BOOLEAN, "");
    }

    public static Value of(String text) {
        return new Value(TEXT, text == null ? "" : text);
    }

    /** {@code ofThousandths(3600)} is 3.6. */
    public static Value ofThousandths(long thousandths) {
        return thousandths % 1000 == 0 ? of(thousandths / 1000) : new Value(thousandths << 2 | DECIMAL, "");
    }

    /** 3.6 is 3600, and true is 1000. */
    public long thousandths() {
        return (code >> 2) * ((code & 3) == DECIMAL ? 1 : 1000);
    }

    /** The nearest int, with halves rounded away from zero. */
    public int whole() {
        long rounded = (thousandths() + (code < 0 ? -500 : 500)) / 1000;
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, rounded));
    }

    public boolean isTrue() {
        return thousandths() != 0;
    }

    /** Empty for a number or a boolean. */
    public String text() {
        return text;
    }

    boolean sameAs(Value other) {
        return code == other.code && text.equals(other.text);
    }

    boolean sameKindAs(Value other) {
        return Math.max(code & 3, DECIMAL) == Math.max(other.code & 3, DECIMAL);
    }

    void write(DataOutputStream out) throws IOException {
        Wire.write(out, code);
        if (code == TEXT) {
            out.writeUTF(text);
        }
    }

    static Value read(DataInputStream in) throws IOException {
        long code = Wire.read(in);
        return new Value(code, code == TEXT ? in.readUTF() : "");
    }
}
