package dev.flowband.midp;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.lcdui.Display;

/** Takes a Decision, holds the game still once, makes every change or none, and reports back. */
final class AdaptationDriver implements Runnable {
    private static final int APPLIED = 1;
    private static final int REJECTED = 2;
    private static final int EXPIRED = 3;
    private static final int LONGEST_REASON = 100;

    private final Courier courier;
    private final State state;
    private final Driver driver;
    private final Display display;

    // The game's thread alone uses these.
    private byte[] attributes;
    private boolean rejected;

    /** The names and the previous values of the attributes set so far, in turn. */
    private final Vector undo = new Vector();

    AdaptationDriver(Courier courier, State state, Driver driver, Display display) {
        this.courier = courier;
        this.state = state;
        this.driver = driver;
        this.display = display;
    }

    /** From any thread: a Decision has arrived. */
    void wake() {
        if (display != null) {
            display.callSerially(this);
        }
    }

    public void run() {
        apply("");
    }

    /** Applies what has arrived, and then the attributes that wait for this moment, unless it is empty. */
    void apply(String moment) {
        if (state.phase() == State.INACTIVE) {
            return; // The game's Driver is calling.
        }
        byte[] latest = courier.attributes;
        if (attributes != latest) {
            attributes = latest;
            rejected = false;
            state.hold(this, "");
        }
        if (moment.length() > 0 && !rejected) {
            state.hold(this, moment);
        }
    }

    void whileInactive(String moment) {
        DataInputStream actions = Wire.open(courier.takeActions(attributes));
        undo.setSize(0);
        try {
            boolean waiting = setAttributes(moment);
            boolean expired = performActions(actions) && undo.size() == 0;
            if (!waiting) {
                courier.acknowledge(attributes, expired ? EXPIRED : APPLIED, "");
            }
        } catch (Exception refusal) {
            rejected = true;
            restore();
            String reason = refusal.toString();
            courier.acknowledge(attributes, REJECTED, reason.substring(0, Math.min(reason.length(), LONGEST_REASON)));
        }
    }

    /** Returns whether some change waits for another moment. */
    private boolean setAttributes(String moment) throws IOException {
        boolean waiting = false;
        for (DataInputStream in = Wire.open(attributes); in.available() > 0; ) {
            String name = in.readUTF();
            Value value = Value.read(in);
            String applyAt = in.readUTF();
            Value present = driver.get(name);
            if (present == null || present.sameAs(value)) {
                continue;
            }
            if (!present.sameKindAs(value)) {
                throw new IOException("wrong type: ".concat(name));
            }
            if (moment.equals(applyAt)) {
                undo.addElement(name);
                undo.addElement(present);
                driver.set(name, value);
            } else {
                waiting |= applyAt.length() > 0;
            }
        }
        return waiting;
    }

    /** Returns whether there were actions and none was for this session and still in time. */
    private boolean performActions(DataInputStream in) throws IOException {
        boolean expired = in.available() > 0;
        while (in.available() > 0) {
            boolean due = Wire.read(in) == courier.session;
            due &= Wire.read(in) > courier.now();
            String name = in.readUTF();
            Hashtable args = new Hashtable();
            for (int i = (int) Wire.read(in); i > 0; i--) {
                args.put(in.readUTF(), Value.read(in));
            }
            if (due) {
                expired = false;
                driver.perform(name, args);
            }
        }
        return expired;
    }

    private void restore() {
        for (int i = 0; i < undo.size(); i += 2) {
            try {
                driver.set((String) undo.elementAt(i), (Value) undo.elementAt(i + 1));
            } catch (Exception again) {
                courier.problem = again.toString();
            }
        }
    }
}
