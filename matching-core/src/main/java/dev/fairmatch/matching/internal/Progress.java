package dev.fairmatch.matching.internal;

import dev.fairmatch.matching.Phase;
import dev.fairmatch.matching.RunListener;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Times a run's phases and keeps its listener informed. */
final class Progress {
    private static final Logger LOG = LoggerFactory.getLogger(Progress.class);
    private static final double SMALLEST_STEP = 0.001;

    private final InstantSource clock;
    private final RunListener listener;
    private final Map<Phase, Duration> times = new EnumMap<>(Phase.class);
    private Phase phase = Phase.SNAPSHOT;
    private Instant began;
    private double told;
    private boolean listenerFailed;

    Progress(InstantSource clock, RunListener listener) {
        this.clock = clock;
        this.listener = listener;
        this.began = clock.instant();
        tell(0);
    }

    void begin(Phase next) {
        end();
        phase = next;
        tell(0);
    }

    void advance(double fraction) {
        if (fraction - told >= SMALLEST_STEP && fraction < 1) {
            tell(fraction);
        }
    }

    /** Ends the current phase, and returns the times of all so far. */
    Map<Phase, Duration> end() {
        Instant now = clock.instant();
        times.put(phase, Duration.between(began, now));
        began = now;
        tell(1);
        return times;
    }

    private void tell(double fraction) {
        told = fraction;
        listenerFailed |= !notify(listenerFailed, () -> listener.onProgress(phase, fraction));
    }

    /** Returns whether the listener took it without throwing. */
    static boolean notify(boolean quietly, Runnable news) {
        try {
            news.run();
            return true;
        } catch (RuntimeException e) {
            if (!quietly) {
                LOG.warn("The run listener failed; the run goes on", e);
            }
            return false;
        }
    }
}
