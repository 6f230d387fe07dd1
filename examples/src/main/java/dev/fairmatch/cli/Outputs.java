package dev.fairmatch.cli;

import dev.fairmatch.cli.files.Destination;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens a command's outputs before its work begins, and sees that none replaces an input or another output. */
public final class Outputs {
    private final Console console;
    private final List<Path> taken;

    public Outputs(Console console, List<Path> inputs) {
        this.console = console;
        this.taken = new ArrayList<>(inputs);
    }

    /** The file if there is one, and otherwise standard output. */
    public Destination result(@Nullable Path file) {
        return optional(file).orElseGet(() -> Destination.of(console.out()));
    }

    public Optional<Destination> optional(@Nullable Path file) {
        if (file == null) {
            return Optional.empty();
        }
        Destination destination = Destination.of(file, taken);
        taken.add(file);
        return Optional.of(destination);
    }
}
