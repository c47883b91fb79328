package dev.flowband.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;

/** A command's two streams, with a progress bar below them when standard error is a terminal. */
final class Progress implements AutoCloseable {
    private static final long REDRAW_NANOS = 100_000_000;
    private static final int WIDTH = 30;
    private static final String CLEAR_LINE = "\r\u001b[K";

    /** Whoever read standard output has gone, as {@code head} does. */
    static final class NobodyListens extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean terminal;
    private final StringBuilder results = new StringBuilder();
    private long drawnAt = System.nanoTime() - REDRAW_NANOS;
    private boolean drawn;

    Progress(PrintWriter out, PrintWriter err, boolean terminal) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    /** Java 17 cannot tell whether standard error alone is a terminal, so the launcher says. */
    static Progress of(CommandSpec command) {
        return new Progress(
                command.commandLine().getOut(), command.commandLine().getErr(), Boolean.getBoolean("app.terminal"));
    }

    /** Moves the bar as {@code in} is read. A {@code size} of 0 is not known. */
    InputStream track(InputStream in, long size) {
        return new FilterInputStream(in) {
            private long done;

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                // A pipe may stay quiet for long, and what it has caused should not wait for it.
                if (size == 0 || System.nanoTime() - drawnAt >= REDRAW_NANOS) {
                    show(done, size);
                }
                int count = super.read(into, offset, length);
                done += Math.max(count, 0);
                return count;
            }
        };
    }

    void result(String line) {
        results.append(line).append('\n');
        if (results.length() > 1 << 16) {
            close();
        }
    }

    void warning(String line) {
        close();
        err.println(line);
    }

    /** Takes the bar away, and writes the results that were waiting behind it. */
    @Override
    public void close() {
        if (drawn) {
            err.append(CLEAR_LINE).flush();
            drawn = false;
        }
        if (!results.isEmpty()) {
            out.append(results);
            results.setLength(0);
            if (out.checkError()) {
                throw new NobodyListens();
            }
        }
    }

    private void show(long done, long size) {
        close();
        drawnAt = System.nanoTime();
        if (terminal && size > 0) {
            long percent = Math.min(100, done * 100 / size);
            int filled = (int) (percent * WIDTH / 100);
            err.append("[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + percent + "%")
                    .flush();
            drawn = true;
        }
    }
}
