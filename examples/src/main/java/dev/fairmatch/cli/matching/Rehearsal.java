package dev.fairmatch.cli.matching;

import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Member;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a job on the first members of a large file while the rest is read, and drops the result. Reading leaves a processor
 * idle, and a new JVM would otherwise spend the start of the real job compiling it.
 */
final class Rehearsal implements AutoCloseable {
    /** Enough to take the paths that a large market takes. */
    static final int MEMBERS = 20_000;

    private final Consumer<Market> job;
    private @Nullable Thread thread;

    Rehearsal(Consumer<Market> job) {
        this.job = job;
    }

    /** To be called after each member that is read. */
    void see(List<Member> soFar) {
        if (soFar.size() == MEMBERS) {
            Market sample = Market.of(soFar);
            thread = new Thread(() -> job.accept(sample), "rehearsal");
            thread.setDaemon(true);
            // It is either cancelled, or meets a fault that is for the real job to report.
            thread.setUncaughtExceptionHandler((ended, cause) -> {});
            thread.start();
        }
    }

    @Override
    public void close() {
        if (thread != null) {
            thread.interrupt();
        }
    }
}
