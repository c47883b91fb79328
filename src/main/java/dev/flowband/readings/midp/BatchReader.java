package dev.flowband.readings.midp;

import dev.flowband.readings.Ack;
import dev.flowband.readings.Cause;
import dev.flowband.readings.Reading;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one batch. Every part is counted beforehand, so a batch that is cut off anywhere is known to be. */
final class BatchReader {
    /** Twice what the adapter sends. A name is sent once and used often, so this bounds what a batch unfolds to. */
    private static final int MOST_BYTES = 4096;

    private final byte[] body;
    private final DataInputStream in;
    private final List<String> names = new ArrayList<>();
    private String place = "the heading";

    BatchReader(byte[] body) {
        this.body = body;
        this.in = new DataInputStream(new ByteArrayInputStream(body));
    }

    MidpBatch read() throws BadBatch {
        if (body.length > MOST_BYTES) {
            throw new BadBatch(Cause.TOO_LARGE, false, "it is over " + MOST_BYTES + " bytes; send smaller batches");
        }
        try {
            return batch();
        } catch (EOFException e) {
            String reason = "it is cut off after %s bytes, in %s; none of it was taken, so send it again";
            throw new BadBatch(Cause.MALFORMED, true, reason.formatted(body.length, place));
        } catch (IOException e) {
            throw BadBatch.malformed("in " + place + ", " + e.getMessage());
        }
    }

    private MidpBatch batch() throws IOException {
        int format = in.readInt();
        require(format >>> 8 == Wire.BATCH, "the first bytes are not FBB; JSON and CSV go to the readings route");
        require((format & 0xff) == Wire.VERSION, "the format is " + (format & 0xff) + ", and this service reads 1");
        String player = in.readUTF();
        require(!player.isBlank(), "there is no player");
        String epoch = in.readUTF();
        long version = count();
        long dropped = count();
        for (long i = count(); i > 0; i--) {
            names.add(in.readUTF());
        }
        List<Reading> readings = readings(player, dropped);
        require(in.available() == 0, "bytes follow where the batch should end");
        return new MidpBatch(player, epoch, version, readings);
    }

    private List<Reading> readings(String player, long dropped) throws IOException {
        long count = count();
        if (count == 0) {
            return List.of();
        }
        String session = Long.toString(Wire.readNumber(in), Wire.SESSION_RADIX);
        long firstSeq = count();
        long at = 0;
        List<Reading> readings = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            place = "reading " + (i + 1) + " of " + count;
            at += Wire.readNumber(in);
            long length = count();
            int before = in.available();
            long contents = count();
            Map<String, Object> values = values(contents >> 2);
            Ack ack = ack((int) (contents & 3));
            require(before - in.available() == length, "the length is wrong");
            if (i == count - 1 && dropped > 0) {
                values.put(MidpBatch.DROPPED, (double) dropped);
            }
            readings.add(new Reading(player, null, session, firstSeq + i, at < 0 ? null : at, 0, values, ack));
        }
        return List.copyOf(readings);
    }

    private Map<String, Object> values(long count) throws IOException {
        Map<String, Object> values = new LinkedHashMap<>();
        for (long i = 0; i < count; i++) {
            long name = count();
            require(name < names.size(), "a value has name " + name + ", and the batch lists " + names.size());
            values.put(names.get((int) name), Wire.readValue(in));
        }
        return values;
    }

    private @Nullable Ack ack(int status) throws IOException {
        if (status == 0) {
            return null;
        }
        long version = count();
        String reason = in.readUTF();
        List<Ack.Status> statuses = List.of(Ack.Status.APPLIED, Ack.Status.REJECTED, Ack.Status.EXPIRED);
        return new Ack(version, statuses.get(status - 1), reason.isEmpty() ? null : reason);
    }

    private long count() throws IOException {
        long count = Wire.readNumber(in);
        require(count >= 0, "a count is negative");
        return count;
    }

    private static void require(boolean condition, String otherwise) throws BadBatch {
        if (!condition) {
            throw BadBatch.malformed(otherwise);
        }
    }
}
