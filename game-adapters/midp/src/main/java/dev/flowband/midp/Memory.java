package dev.flowband.midp;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Random;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** All that outlives a launch. It is one record, because a phone writes a record whole or not at all. */
abstract class Memory extends Spool {
    String player;
    long session;
    volatile String problem;

    // The latest Decision. Its attributes stay as the reply had them, and each Decision has its own array.
    String epoch = "";
    long version;
    volatile byte[] attributes = {};
    boolean acknowledged = true;

    /** Held from encoding a record until it is written, so that an older one never lands on a newer. */
    private final Object storeLock = new Object();

    private final String storeName;
    private boolean closed;

    /** Begins a session, which differs from the last even on a phone whose clock restarts at each boot. */
    Memory(String game, String given) {
        storeName = "flowband" + (game + "/" + given).hashCode();
        long now = System.currentTimeMillis();
        player = "phone-" + Long.toString(new Random(now ^ (long) hashCode() << 16).nextLong() >>> 1, 36);
        try {
            RecordStore store = RecordStore.openRecordStore(storeName, true);
            byte[] record = store.getNumRecords() > 0 ? store.getRecord(1) : null;
            store.closeRecordStore();
            if (record != null) {
                restore(Wire.open(record));
            }
        } catch (Exception unreadable) {
            problem = unreadable.toString();
        }
        if (given != null) {
            player = given;
        }
        session = Math.max(session + 1, now);
    }

    private void restore(DataInputStream in) throws IOException {
        if (in.readInt() != Wire.STORE) {
            throw new IOException("unknown store");
        }
        player = in.readUTF();
        epoch = in.readUTF();
        version = Wire.read(in);
        acknowledged = Wire.read(in) != 0;
        session = Wire.read(in);
        attributes = Wire.readBlock(in);
        readSpool(in);
    }

    /** A batch and the record begin alike. */
    final DataOutputStream begin(ByteArrayOutputStream bytes, int format) throws IOException {
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(format);
        out.writeUTF(player);
        out.writeUTF(epoch);
        Wire.write(out, version);
        return out;
    }

    /**
     * Where the phone has no room for all the readings, keeps the newest half, quarter and so on.
     *
     * @param last bars any later save, which could land on the next launch's
     */
    final void save(boolean last) {
        synchronized (storeLock) {
            int halvings = 0;
            while (!closed && !trySave(halvings) && stamps.size() >> halvings > 0) {
                halvings++;
            }
            closed |= last;
        }
    }

    private boolean trySave(int halvings) {
        try {
            store(record(halvings));
            return true;
        } catch (Exception e) {
            problem = e.toString();
            return false;
        }
    }

    private synchronized byte[] record(int halvings) throws IOException {
        ByteArrayOutputStream record = new ByteArrayOutputStream();
        DataOutputStream out = begin(record, Wire.STORE);
        Wire.write(out, acknowledged ? 1 : 0);
        Wire.write(out, session);
        Wire.writeBlock(out, attributes);
        int next = stamps.size() - (stamps.size() >> halvings);
        writeHeading(out, next);
        for (int count = 1; count > 0; next += count) {
            count = writeRun(out, next, Integer.MAX_VALUE);
        }
        return record.toByteArray();
    }

    private void store(byte[] record) throws RecordStoreException {
        RecordStore store = RecordStore.openRecordStore(storeName, true);
        try {
            if (store.getNumRecords() == 0) {
                store.addRecord(record, 0, record.length);
            } else {
                store.setRecord(1, record, 0, record.length);
            }
        } finally {
            store.closeRecordStore();
        }
    }
}
