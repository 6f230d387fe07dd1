package dev.fairmatch.cli.files;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Where a result goes. A file is written whole or not at all. */
@FunctionalInterface
public interface Destination {
    void write(Content content) throws IOException;

    /** Something to be written. */
    @FunctionalInterface
    interface Content {
        void writeTo(Writer out) throws IOException;
    }

    static Destination of(OutputStream stream) {
        return content -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), 1 << 16);
            content.writeTo(out);
            out.flush();
        };
    }

    /**
     * Checks now, before any long work, that the file can be written.
     *
     * @param others files that the command also uses, which this one must not replace
     */
    static Destination of(Path file, List<Path> others) {
        return WholeFile.checked(file, others);
    }
}
