package dev.flowband.text;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Reads text however it was saved: UTF-8 or UTF-16, with or without a byte order mark, or Windows-1252. */
public final class Encodings {
    private Encodings() {}

    public static String decode(byte[] bytes) {
        if (isAscii(bytes)) {
            return new String(bytes, StandardCharsets.ISO_8859_1);
        }
        StringWriter text = new StringWriter(bytes.length);
        try (Reader reader = reader(new ByteArrayInputStream(bytes))) {
            reader.transferTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public static Reader reader(InputStream bytes) throws IOException {
        InputStream in = bytes.markSupported() ? bytes : new BufferedInputStream(bytes);
        in.mark(3);
        int first = in.read();
        int second = in.read();
        boolean utf8Mark = first == 0xEF && second == 0xBB && in.read() == 0xBF;
        if (!utf8Mark) {
            in.reset();
        }
        if ((first == 0xFF && second == 0xFE) || (first == 0xFE && second == 0xFF)) {
            return new InputStreamReader(in, StandardCharsets.UTF_16);
        }
        // Every format that we read starts with an ASCII character, half of which is zero in UTF-16.
        if ((first == 0 && second > 0) || (first > 0 && second == 0)) {
            return new InputStreamReader(in, first == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        }
        return new Utf8OrWindows(in);
    }

    /** A zero is not taken for ASCII, since it may be half of a UTF-16 character. */
    private static boolean isAscii(byte[] bytes) {
        for (byte each : bytes) {
            if (each <= 0) {
                return false;
            }
        }
        return true;
    }

    /** Takes each byte that is not UTF-8 as Windows-1252, so that a stream need not be read twice to tell which. */
    private static final class Utf8OrWindows extends Reader {
        private static final int BUFFER = 2048;
        private static final Charset WINDOWS = Charset.forName("windows-1252");

        private final InputStream in;
        private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
        private final ByteBuffer bytes = ByteBuffer.wrap(new byte[BUFFER]).flip();
        private final CharBuffer chars = CharBuffer.allocate(BUFFER).flip();
        private boolean ended;

        Utf8OrWindows(InputStream in) {
            this.in = in;
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            while (!chars.hasRemaining()) {
                if (ended) {
                    return -1;
                }
                refill();
            }
            int count = Math.min(length, chars.remaining());
            chars.get(into, offset, count);
            return count;
        }

        @SuppressWarnings("ByteBufferBackingArray") // It wraps a whole array of ours.
        private void refill() throws IOException {
            bytes.compact();
            int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
            ended = count < 0;
            bytes.position(bytes.position() + Math.max(count, 0)).flip();
            chars.clear();
            // A byte never becomes more than one char, so the chars always fit.
            CoderResult result = utf8.decode(bytes, chars, ended);
            while (result.isError()) {
                chars.put(new String(new byte[] {bytes.get()}, WINDOWS));
                result = utf8.decode(bytes, chars, ended);
            }
            chars.flip();
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
