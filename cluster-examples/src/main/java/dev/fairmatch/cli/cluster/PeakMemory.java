package dev.fairmatch.cli.cluster;

import dev.fairmatch.cli.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The most memory that this process has had resident. Only Linux tells. */
final class PeakMemory {
    private static final Path STATUS = Path.of("/proc/self/status");

    private PeakMemory() {}

    static void tell(Console console, String who) {
        try {
            Files.readAllLines(STATUS).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .map(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
                    .forEach(megabytes ->
                            console.tell(String.format(Locale.ROOT, "Peak memory of %s: %,d MB", who, megabytes)));
        } catch (IOException e) {
            // There is nothing to say on other systems.
        }
    }
}
