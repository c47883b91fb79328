package dev.flowband.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One run of the command line, in this JVM. */
record Run(int exit, String out, String err) {
    static Run of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Run(exit, out.toString(), err.toString());
    }

    /** A pack as {@code init} writes it. */
    static Path starter(Path folder) {
        assertThat(of("init", folder).exit).isZero();
        return folder;
    }

    static void edit(Path file, String from, String to) throws IOException {
        Files.writeString(
                file, assertThat(Files.readString(file)).contains(from).actual().replace(from, to));
    }
}
