package dev.flowband.midp;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Vector;

/**
 * The readings that the service has not confirmed, oldest first.
 *
 * <p>Spool, {@link Memory} and {@link Courier} are three layers of one object, under its one lock. They inherit rather
 * than hold each other because the build can then join them into one class, without which the jar is over 12 KB.
 */
abstract class Spool {
    // A reading's stamp is these three numbers.
    static final int SESSION = 0;
    static final int SEQ = 1;
    static final int AT = 2;

    private static final int CAPACITY = 3000;

    /** About what a reading's time and length take when stored. */
    private static final int STAMP_BYTES = 4;

    // Together these leave room in a batch for any one reading.
    private static final int MOST_READING_BYTES = 600;
    private static final int MOST_NAME_CHARS = 800;

    volatile int dropped;

    final Vector stamps = new Vector();

    /** Already encoded, to spare the heap. */
    private final Vector bodies = new Vector();

    /** A body names a sensor by its place here. */
    private final Vector names = new Vector();

    private int bytes;

    final long[] stamp(int index) {
        return (long[]) stamps.elementAt(index);
    }

    /** Encodes values and an acknowledgement, of which {@code status} 0 is none. */
    final byte[] encode(Hashtable values, int status, long version, String reason) throws IOException {
        if (stamps.size() == 0) {
            names.setSize(0);
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(body);
        Wire.write(out, values.size() << 2 | status);
        for (Enumeration sensors = values.keys(); sensors.hasMoreElements(); ) {
            String sensor = (String) sensors.nextElement();
            // The list as text gives each name two more characters, as storing it does.
            if (names.indexOf(sensor) < 0) {
                require(names.toString().length() + sensor.length() <= MOST_NAME_CHARS);
                names.addElement(sensor);
            }
            Wire.write(out, names.indexOf(sensor));
            ((Value) values.get(sensor)).write(out);
        }
        if (status != 0) {
            Wire.write(out, version);
            out.writeUTF(reason);
        }
        require(body.size() <= MOST_READING_BYTES);
        return body.toByteArray();
    }

    private static void require(boolean fits) throws IOException {
        if (!fits) {
            throw new IOException("reading too long");
        }
    }

    final synchronized void append(long session, long seq, long at, byte[] body) {
        stamps.addElement(new long[] {session, seq, at});
        bodies.addElement(body);
        bytes += body.length + STAMP_BYTES;
        while (bytes > CAPACITY) {
            removeOldest(1);
            dropped++;
        }
    }

    final void removeOldest(int count) {
        for (int i = 0; i < count; i++) {
            bytes -= ((byte[]) bodies.elementAt(0)).length + STAMP_BYTES;
            bodies.removeElementAt(0);
            stamps.removeElementAt(0);
        }
    }

    /** Writes what comes before the runs. The oldest {@code skipped} readings count as dropped. */
    final void writeHeading(DataOutputStream out, int skipped) throws IOException {
        Wire.write(out, dropped + skipped);
        Wire.write(out, names.size());
        for (int i = 0; i < names.size(); i++) {
            out.writeUTF((String) names.elementAt(i));
        }
    }

    /** Writes one session's readings from {@code from} on, in at most {@code room} bytes. Returns how many. */
    final int writeRun(DataOutputStream out, int from, int room) throws IOException {
        ByteArrayOutputStream run = new ByteArrayOutputStream();
        DataOutputStream entries = new DataOutputStream(run);
        int next = from;
        for (long previous = 0; next < stamps.size() && stamp(next)[SESSION] == stamp(from)[SESSION]; next++) {
            byte[] body = (byte[]) bodies.elementAt(next);
            // 40 covers the longest that the run's own numbers and this reading's time and length can be.
            if (run.size() + body.length + 40 > room) {
                break;
            }
            Wire.write(entries, stamp(next)[AT] - previous);
            Wire.writeBlock(entries, body);
            previous = stamp(next)[AT];
        }
        Wire.write(out, next - from);
        if (next > from) {
            Wire.write(out, stamp(from)[SESSION]);
            Wire.write(out, stamp(from)[SEQ]);
            out.write(run.toByteArray());
        }
        return next - from;
    }

    /** Reads a heading, and runs up to an empty one. */
    final void readSpool(DataInputStream in) throws IOException {
        dropped = (int) Wire.read(in);
        for (int i = (int) Wire.read(in); i > 0; i--) {
            names.addElement(in.readUTF());
        }
        for (int count = (int) Wire.read(in); count > 0; count = (int) Wire.read(in)) {
            long session = Wire.read(in);
            long seq = Wire.read(in);
            for (long at = 0; count > 0; count--) {
                at += Wire.read(in);
                append(session, seq++, at, Wire.readBlock(in));
            }
        }
    }
}
