package dev.flowband.readings.midp;

import dev.flowband.readings.Cause;
import java.io.IOException;

/** A batch that is refused whole. */
public final class BadBatch extends IOException {
    private static final long serialVersionUID = 1;

    private final Cause kind;
    private final boolean cutOff;

    BadBatch(Cause kind, boolean cutOff, String reason) {
        super(reason);
        this.kind = kind;
        this.cutOff = cutOff;
    }

    static BadBatch malformed(String reason) {
        return new BadBatch(Cause.MALFORMED, false, reason);
    }

    public Cause kind() {
        return kind;
    }

    /** Whether the fault may lie with the network, so that the same batch is worth sending again. */
    public boolean cutOff() {
        return cutOff;
    }
}
