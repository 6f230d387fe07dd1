package dev.fairmatch.settlement;

import java.time.Duration;

/** Waits. Replace it, along with the clock, to test without waiting. */
@FunctionalInterface
public interface Sleeper {
    void sleep(Duration time) throws InterruptedException;
}
