package dev.flowband.readings.midp;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a batch: the player's attributes as they now are, and the actions that the phone has not had.
 *
 * @param rejection why the first unusable Reading was not taken; empty if all were
 */
public record MidpReply(
        String rejection, String epoch, long version, List<Attribute> attributes, List<Action> actions) {
    private static final Pattern PHONE_SESSION = Pattern.compile("[0-9a-z]{1,12}");

    /** A phone that was long away may be owed more actions than its heap would hold. */
    private static final int MOST_ACTION_BYTES = 2000;

    /** An attribute, with the moment that its change waits for. */
    public record Attribute(
            String name, Object value, @Nullable String applyAt) {}

    /** An action, which {@code expires} at a time on the clock of the session that caused it. */
    public record Action(@Nullable String session, long expires, String name, Map<String, Object> args) {}

    private interface Part {
        void writeTo(DataOutputStream out) throws IOException;
    }

    public byte[] bytes() {
        return bytesOf(out -> {
            out.writeInt(Wire.REPLY << 8 | Wire.VERSION);
            out.writeUTF(rejection);
            out.writeUTF(epoch);
            Wire.writeNumber(out, version);
            writeBlock(out, attributes.stream().map(MidpReply::encode).toList());
            writeBlock(
                    out, newestThatFit(actions.stream().map(MidpReply::encode).toList()));
        });
    }

    private static List<byte[]> newestThatFit(List<byte[]> actions) {
        int first = actions.size();
        int size = 0;
        while (first > 0 && size + actions.get(first - 1).length <= MOST_ACTION_BYTES) {
            first--;
            size += actions.get(first).length;
        }
        return actions.subList(first, actions.size());
    }

    private static byte[] encode(Attribute attribute) {
        return bytesOf(out -> {
            out.writeUTF(attribute.name());
            Wire.writeValue(out, attribute.value());
            out.writeUTF(attribute.applyAt() == null ? "" : attribute.applyAt());
        });
    }

    private static byte[] encode(Action action) {
        String session = Objects.toString(action.session(), "");
        long number = PHONE_SESSION.matcher(session).matches() ? Long.parseLong(session, Wire.SESSION_RADIX) : 0;
        return bytesOf(out -> {
            Wire.writeNumber(out, number);
            Wire.writeNumber(out, action.expires());
            out.writeUTF(action.name());
            Wire.writeNumber(out, action.args().size());
            for (Map.Entry<String, Object> arg : action.args().entrySet()) {
                out.writeUTF(arg.getKey());
                Wire.writeValue(out, arg.getValue());
            }
        });
    }

    private static void writeBlock(DataOutputStream out, List<byte[]> parts) throws IOException {
        Wire.writeNumber(out, parts.stream().mapToInt(part -> part.length).sum());
        for (byte[] part : parts) {
            out.write(part);
        }
    }

    private static byte[] bytesOf(Part part) {
        var bytes = new ByteArrayOutputStream();
        try {
            part.writeTo(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
