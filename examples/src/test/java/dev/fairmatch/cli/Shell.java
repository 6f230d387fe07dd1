package dev.fairmatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.stream.Stream;

/** Runs the command line in this JVM, on files in a folder of its own. */
final class Shell {
    static final String HEADER = "id,gender,age,seeks,min_age,max_age,openness,neuroticism\n";
    static final String MEMBERS =
            HEADER + "007,male,30,female,25,45,60,80\n7,female,31,male,,,30.0,40\nc,female,29,male|female,,,62.5,0\n";

    /** 02:00 on 2 January in Seoul. */
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2027-01-01T17:00:00Z"), ZoneOffset.UTC);

    private final Path folder;

    record Outcome(int status, String out, String err) {
        /** The result of a run that must have succeeded. */
        String result() {
            assertThat(status).as(err).isZero();
            return out;
        }

        /** The one message of a run that must have been refused. */
        String refusal() {
            assertThat(status).as(err).isEqualTo(2);
            assertThat(out).isEmpty();
            assertThat(err).hasLineCount(1);
            return err.strip();
        }
    }

    Shell(Path folder) {
        this.folder = folder;
    }

    String path(String name) {
        return folder.resolve(name).toString();
    }

    String file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    String file(String name, byte[] bytes) {
        try {
            return Files.write(folder.resolve(name), bytes).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Outcome match(String members, String... options) {
        return run(Stream.concat(Stream.of("match", "--members", file("members.csv", members)), Stream.of(options))
                .toArray(String[]::new));
    }

    Outcome run(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        int status = Main.run(new Console(out, new PrintWriter(err), false, CLOCK), args);
        return new Outcome(
                status, out.toString(StandardCharsets.UTF_8), err.toString().replace(folder + File.separator, ""));
    }
}
