package dev.fairmatch.cli;

import dev.fairmatch.cli.files.Destination;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says where a command's result goes. */
public final class OutOption {
    @Option(names = "--out", paramLabel = "FILE", description = "Where the result goes. Default: standard output.")
    private @Nullable Path file;

    public Destination open(Outputs outputs) {
        return outputs.result(file);
    }
}
