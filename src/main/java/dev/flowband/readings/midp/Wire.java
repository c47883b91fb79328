package dev.flowband.readings.midp;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers and values as a phone writes them. Texts are {@link DataOutputStream#writeUTF}'s. */
final class Wire {
    static final int VERSION = 1;
    static final int BATCH = 'F' << 16 | 'B' << 8 | 'B';
    static final int REPLY = 'F' << 16 | 'B' << 8 | 'R';

    /** Sessions are numbers on the wire, and text in this radix everywhere else. */
    static final int SESSION_RADIX = 36;

    private static final int WHOLE = 0;
    private static final int DECIMAL = 1;
    private static final int BOOLEAN = 2;
    private static final int TEXT = 3;

    /** Its thousandths, with the two bits of the kind, still fit a phone's long. */
    private static final double LARGEST = 1e15;

    private Wire() {}

    static long readNumber(DataInputStream in) throws IOException {
        long bits = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = in.readUnsignedByte();
            bits |= (long) (next & 0x7f) << shift;
            if (next < 0x80) {
                return (bits >>> 1) ^ -(bits & 1);
            }
        }
        throw BadBatch.malformed("a number is longer than 64 bits");
    }

    static void writeNumber(DataOutputStream out, long number) throws IOException {
        long bits = (number << 1) ^ (number >> 63);
        for (; bits >>> 7 != 0; bits >>>= 7) {
            out.write((int) bits | 0x80);
        }
        out.write((int) bits);
    }

    static Object readValue(DataInputStream in) throws IOException {
        long code = readNumber(in);
        long content = code >> 2;
        return switch ((int) (code & 3)) {
            case WHOLE -> (double) content;
            case DECIMAL -> content / 1000.0;
            case BOOLEAN -> content != 0;
            default -> in.readUTF();
        };
    }

    static void writeValue(DataOutputStream out, Object value) throws IOException {
        if (value instanceof Number number) {
            long thousandths = BigDecimal.valueOf(Math.max(-LARGEST, Math.min(LARGEST, number.doubleValue())))
                    .movePointRight(3)
                    .setScale(0, RoundingMode.HALF_UP)
                    .longValueExact();
            writeNumber(out, thousandths % 1000 == 0 ? (thousandths / 1000) << 2 | WHOLE : thousandths << 2 | DECIMAL);
        } else if (value instanceof Boolean truth) {
            writeNumber(out, (truth ? 1 : 0) << 2 | BOOLEAN);
        } else {
            writeNumber(out, TEXT);
            out.writeUTF(value.toString());
        }
    }
}
