package dev.flowband.readings;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** An input's bytes, with gzip undone, up to a limit. Closing it leaves the source open. */
final class Intake extends InputStream {
    private static final Map<String, String> NOT_TEXT = Map.of(
            "504b0304", "an Excel workbook or a zip archive; save the sheet as CSV, or unpack it",
            "d0cf11e0", "an Excel workbook; save the sheet as CSV",
            "50415231", "a Parquet file; convert it to CSV or JSON Lines",
            "fffe0000", "UTF-32; save it as UTF-8");

    private final InputStream in;
    private final long limit;
    private long count;

    private Intake(InputStream in, long limit) {
        this.in = in;
        this.limit = limit;
    }

    /** All of a short input. Plain JSON, as nearly every Kafka record is, needs no stream and no copy. */
    static byte[] whole(byte[] source, long limit) throws IOException {
        if (source.length > 0 && source.length <= limit && (source[0] == '{' || source[0] == '[')) {
            return source;
        }
        try (Intake intake = open(new ByteArrayInputStream(source), limit)) {
            return intake.readAllBytes();
        }
    }

    static Intake open(InputStream source, long limit) throws IOException {
        PushbackInputStream in = new PushbackInputStream(source, 4) {
            /** GZIPInputStream looks for a further member only if this says that there may be one. */
            @Override
            public int available() {
                return 1;
            }

            @Override
            public void close() {}
        };
        byte[] first = in.readNBytes(4);
        in.unread(first);
        String magic = HexFormat.of().formatHex(first);
        if (NOT_TEXT.containsKey(magic)) {
            throw new UnreadableException(Cause.MALFORMED, 0, "this is " + NOT_TEXT.get(magic));
        }
        try {
            return new Intake(magic.startsWith("1f8b") ? new GZIPInputStream(in) : in, limit);
        } catch (ZipException | EOFException e) {
            throw damaged();
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read;
        try {
            read = in.read(into, offset, length);
        } catch (ZipException | EOFException e) {
            throw damaged();
        }
        count += Math.max(read, 0);
        if (count > limit) {
            throw new UnreadableException(
                    Cause.TOO_LARGE, 0, "there are more than " + limit + " bytes, uncompressed; send smaller batches");
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private static UnreadableException damaged() {
        return new UnreadableException(Cause.MALFORMED, 0, "the gzip data is damaged or cut short");
    }
}
