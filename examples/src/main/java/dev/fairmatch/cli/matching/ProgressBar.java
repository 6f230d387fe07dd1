package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.matching.Phase;
import dev.fairmatch.matching.RunListener;
import java.util.Locale;

/** Draws a run's progress on a terminal, and clears it when closed. */
final class ProgressBar implements RunListener, AutoCloseable {
    private static final int WIDTH = 40;

    private final Console console;
    private String shown = "";

    ProgressBar(Console console) {
        this.console = console;
    }

    @Override
    public void onProgress(Phase phase, double fraction) {
        int filled = (int) (fraction * WIDTH);
        show(String.format(
                Locale.ROOT,
                "%-9s [%s%s] %3d%%",
                Console.word(phase),
                "#".repeat(filled),
                " ".repeat(WIDTH - filled),
                (int) (fraction * 100)));
    }

    @Override
    public void close() {
        show(" ".repeat(shown.length()));
    }

    private void show(String line) {
        if (console.isTerminal() && !line.equals(shown)) {
            shown = line;
            console.err().append(line).append('\r').flush();
        }
    }
}
