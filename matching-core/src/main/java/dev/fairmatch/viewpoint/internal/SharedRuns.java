package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.Calls;
import dev.fairmatch.viewpoint.Recommendations;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/** Lets simultaneous requests for one id share a run. The first does the work, on its own thread. */
public final class SharedRuns {
    private final Map<String, CompletableFuture<Optional<Recommendations>>> underWay = new ConcurrentHashMap<>();

    public Recommendations share(String id, Supplier<Recommendations> run) {
        while (true) {
            CompletableFuture<Optional<Recommendations>> mine = new CompletableFuture<>();
            CompletableFuture<Optional<Recommendations>> earlier = underWay.putIfAbsent(id, mine);
            if (earlier == null) {
                return lead(id, mine, run);
            }
            Optional<Recommendations> shared = follow(earlier);
            if (shared.isPresent()) {
                return shared.get();
            }
        }
    }

    static CancellationException cancellation(InterruptedException cause) {
        Thread.currentThread().interrupt();
        CancellationException cancelled = new CancellationException("the request was interrupted");
        cancelled.initCause(cause);
        return cancelled;
    }

    private Recommendations lead(
            String id, CompletableFuture<Optional<Recommendations>> outcome, Supplier<Recommendations> run) {
        try {
            Recommendations result;
            try {
                result = run.get();
            } finally {
                underWay.remove(id);
            }
            outcome.complete(Optional.of(result));
            return result;
        } catch (RuntimeException e) {
            if (!Thread.currentThread().isInterrupted()) {
                outcome.completeExceptionally(e);
            }
            throw e;
        } finally {
            // One reader's leaving must not fail the others: one of them takes over.
            outcome.complete(Optional.empty());
        }
    }

    private static Optional<Recommendations> follow(Future<Optional<Recommendations>> run) {
        try {
            return run.get()
                    .map(result -> result.servedBy() == Recommendations.Cache.RESULT
                            ? result
                            : new Recommendations(
                                    result.items(),
                                    result.viewpoint(),
                                    Recommendations.Cache.SHARED_RUN,
                                    Calls.NONE,
                                    result.failures()));
        } catch (ExecutionException e) {
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            throw cancellation(e);
        }
    }
}
