package dev.fairmatch.cli;

import java.util.Locale;

/** Draws progress on a terminal, and clears it when closed. */
public final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 40;

    private final Console console;
    private String shown = "";

    public ProgressBar(Console console) {
        this.console = console;
    }

    public void show(Enum<?> step, double fraction) {
        show(Console.word(step), fraction);
    }

    public void show(String step, double fraction) {
        if (console.isTerminal()) {
            int filled = (int) (fraction * WIDTH);
            draw(String.format(
                    Locale.ROOT, "%-11s [%s%s] %3d%%", step, "#".repeat(filled), " ".repeat(WIDTH - filled), (int)
                            (fraction * 100)));
        }
    }

    public void clear() {
        draw(" ".repeat(shown.length()));
    }

    @Override
    public void close() {
        clear();
    }

    private void draw(String line) {
        if (!line.equals(shown)) {
            shown = line;
            console.err().append(line).append('\r').flush();
        }
    }
}
