package dev.flowband.midp;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Hashtable;

/**
 * Gets readings to the service. The keeper thread saves the spool and decides when a batch goes; each batch has a
 * sender thread, which is abandoned if it hangs. Neither holds this object's lock for I/O.
 */
final class Courier extends Memory implements Runnable {
    /** Phones switch to chunked bodies at about 2 KB, which old gateways mangle. */
    private static final int MOST_BATCH_BYTES = 2000;

    private static final int SAVE_EVERY = 2000;
    private static final int ABANDON_AFTER = 90000;
    private static final int FIRST_PAUSE = 2000;
    private static final int LONGEST_PAUSE = 60000;

    int batchCount = 20;
    long batchAge = 30000;

    /** Added to the phone's clock. Tests move time with it. */
    long skew;

    /** Of the batch that is out, if any. */
    Thread sender;

    private final ByteArrayOutputStream actions = new ByteArrayOutputStream();
    private final String url;
    private final String key;
    private AdaptationDriver adaptation;
    private Thread keeper;
    private long seq;
    private boolean unsaved;
    private long savedAt;
    private boolean wanted = true;
    private int waiting;
    private long waitingSince;
    private long lastTry;
    private int pause;

    // The batch that is out: its bytes, its number of readings, and the last one's stamp.
    private volatile byte[] batch;
    private int count;
    private long[] last;

    Courier(String url, String game, String player, String key) {
        super(game, player);
        this.url = url + (url.endsWith("/") ? "v1/games/" : "/v1/games/") + game + "/midp";
        this.key = key;
    }

    synchronized long now() {
        return System.currentTimeMillis() + skew;
    }

    synchronized void start(AdaptationDriver adaptation) {
        this.adaptation = adaptation;
        keeper = new Thread(this);
        keeper.start();
    }

    synchronized void halt() {
        keeper = null;
        sender = null;
        notify();
    }

    /** Spools values or an acknowledgement. The latter rides with the next batch and causes none. */
    synchronized void add(Hashtable values, int status, String reason) {
        try {
            byte[] body = encode(values, status, version, reason);
            append(session, ++seq, now(), body);
            if (status == 0 && waiting++ == 0) {
                waitingSince = now();
            }
        } catch (IOException tooLong) {
            dropped++;
            problem = tooLong.toString();
        }
        unsaved = true;
        notify();
    }

    /** Once for the Decision with these attributes, and not at all if another has overtaken it. */
    synchronized void acknowledge(byte[] decision, int status, String reason) {
        if (decision == attributes && !acknowledged) {
            acknowledged = true;
            add(new Hashtable(), status, reason);
        }
    }

    /** The actions that have come up to the Decision with these attributes; none if another has overtaken it. */
    synchronized byte[] takeActions(byte[] decision) {
        if (decision != attributes) {
            return new byte[0];
        }
        byte[] taken = actions.toByteArray();
        actions.reset();
        return taken;
    }

    synchronized void flush() {
        wanted = true;
        notify();
    }

    public void run() {
        try {
            if (isSender()) {
                exchange();
            }
            while (awaitWork()) {
                save(false); // First, so that the service never hears of a session that the phone could forget.
                sendIfDue();
            }
        } catch (Exception e) {
            failed(e);
        }
    }

    private synchronized boolean isSender() {
        return Thread.currentThread() == sender;
    }

    /** False at once on any thread but the keeper. */
    private synchronized boolean awaitWork() throws InterruptedException {
        while (Thread.currentThread() == keeper) {
            if (batchIsDue() || (unsaved && passed(savedAt, SAVE_EVERY))) {
                unsaved = false;
                savedAt = now();
                return true;
            }
            wait(1000);
        }
        return false;
    }

    synchronized boolean batchIsDue() {
        if (sender != null) {
            return passed(lastTry, ABANDON_AFTER);
        }
        return (wanted || (waiting > 0 && (waiting >= batchCount || passed(waitingSince, batchAge))))
                && passed(lastTry, pause);
    }

    /** A clock that was set back ends the wait rather than stretching it. */
    private boolean passed(long since, long span) {
        return Math.abs(now() - since) >= span;
    }

    /** A batch has one session only: the service remembers few, so a resent batch of many could count twice. */
    private synchronized void sendIfDue() throws IOException {
        if (keeper != null && batchIsDue()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = begin(bytes, Wire.BATCH);
            writeHeading(out, 0);
            count = writeRun(out, 0, MOST_BATCH_BYTES - bytes.size());
            batch = bytes.toByteArray();
            last = count == 0 ? null : stamp(count - 1);
            wanted = count < stamps.size();
            waiting = 0;
            lastTry = now();
            sender = new Thread(this);
            sender.start();
        }
    }

    private void exchange() throws IOException {
        if (settle(Http.post(url, key, batch))) {
            adaptation.wake();
        }
    }

    /** Takes a reply, or null for a refusal. Returns whether it had news. */
    private synchronized boolean settle(byte[] reply) throws IOException {
        if (!isSender()) {
            return false;
        }
        problem = "batch refused";
        boolean news = reply != null && take(Wire.open(reply));
        int left = stamps.indexOf(last) + 1;
        removeOldest(left);
        // What a full spool dropped while the batch was out may have got through after all.
        dropped += reply == null ? left : left - count;
        unsaved = true;
        finish(0);
        return news;
    }

    /** Reads the whole reply before it changes anything. */
    private boolean take(DataInputStream in) throws IOException {
        if (in.readInt() != Wire.REPLY) {
            throw new IOException("not Flowband's reply");
        }
        String rejection = in.readUTF();
        String theirEpoch = in.readUTF();
        long theirVersion = Wire.read(in);
        byte[] theirAttributes = Wire.readBlock(in);
        byte[] theirActions = Wire.readBlock(in);
        problem = rejection.length() == 0 ? null : rejection;
        // Version 0 is the pack's defaults, which may change with no Decision.
        if (theirVersion <= version && theirVersion != 0 && theirEpoch.equals(epoch)) {
            return false;
        }
        epoch = theirEpoch;
        version = theirVersion;
        attributes = theirAttributes;
        acknowledged = theirVersion == 0;
        actions.write(theirActions);
        return true;
    }

    private synchronized void failed(Exception cause) {
        if (isSender()) {
            problem = cause.toString();
            wanted = true;
            // A SecurityException is the player saying no to the network, and asking again would nag.
            finish(
                    cause instanceof SecurityException
                            ? Integer.MAX_VALUE
                            : Math.min(pause * 2 + FIRST_PAUSE, LONGEST_PAUSE));
        }
    }

    private void finish(int nextPause) {
        pause = nextPause;
        lastTry = now();
        sender = null;
        notify();
    }
}
