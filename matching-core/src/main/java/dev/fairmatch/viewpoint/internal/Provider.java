package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.ProviderException;
import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An outside service, with its limit on calls at once and the pause that it last asked for. */
public final class Provider<S> {
    private final String name;
    private final S service;
    private final Semaphore turns;
    private final Clock clock;
    private volatile @Nullable Pause pause;

    private record Pause(Failure.Kind kind, String message, Instant end) {}

    public Provider(String name, S service, int callsAtOnce, Clock clock) {
        this.name = name;
        this.service = service;
        this.turns = new Semaphore(callsAtOnce, true);
        this.clock = clock;
    }

    String name() {
        return name;
    }

    S service() {
        return service;
    }

    <T> T call(Function<S, T> call) throws InterruptedException {
        turns.acquire();
        try {
            // After the wait, since the call ahead may be the one that found the quota spent.
            Pause last = pause;
            if (last != null && clock.instant().isBefore(last.end)) {
                throw new ProviderException(last.kind, last.message);
            }
            return call.apply(service);
        } catch (ProviderException e) {
            if (!e.pause().isZero()) {
                pause = new Pause(
                        e.kind(),
                        String.valueOf(e.getMessage()),
                        clock.instant().plus(e.pause()));
            }
            throw e;
        } finally {
            turns.release();
        }
    }
}
