package dev.fairmatch.settlement;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** Spaces calls evenly, across all threads. */
final class RateLimit {
    private final Duration interval;
    private final InstantSource clock;
    private final Sleeper sleeper;
    private Instant nextFree = Instant.MIN;

    RateLimit(Duration interval, InstantSource clock, Sleeper sleeper) {
        this.interval = interval;
        this.clock = clock;
        this.sleeper = sleeper;
    }

    void awaitTurn() throws InterruptedException {
        Duration wait = interval.isZero() ? Duration.ZERO : reserve();
        if (!wait.isZero()) {
            sleeper.sleep(wait);
        }
    }

    private synchronized Duration reserve() {
        Instant now = clock.instant();
        Instant turn = nextFree.isAfter(now) ? nextFree : now;
        nextFree = turn.plus(interval);
        return Duration.between(now, turn);
    }
}
