package dev.fairmatch.viewpoint.internal;

import java.time.Duration;

/** A moment after which nothing more is waited for. It goes by the JVM's timer, since the host's clock may be set or stand still. */
record Deadline(long nanoTime) {
    static Deadline after(Duration duration) {
        return new Deadline(System.nanoTime() + duration.toNanos());
    }

    /** An earlier one, for a step that must leave time for those after it. */
    Deadline share(double ofTimeLeft) {
        return after(Duration.ofNanos((long) (nanosLeft() * ofTimeLeft)));
    }

    long nanosLeft() {
        return Math.max(0, nanoTime - System.nanoTime());
    }
}
