package dev.fairmatch.viewpoint.internal;

import dev.fairmatch.viewpoint.Calls;
import dev.fairmatch.viewpoint.Failure;
import dev.fairmatch.viewpoint.ProviderException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes one request's calls side by side, and keeps the account of them. Only the request's own thread uses it. */
final class Dispatcher {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    private final Executor executor;
    private final Map<Purpose, AtomicInteger> counts = new ConcurrentHashMap<>();
    private final Set<Failure> failures = new LinkedHashSet<>();

    enum Purpose {
        LOOKUP,
        ANALYSIS,
        SEARCH,
        SCORING,
        EMBEDDING
    }

    record Call<S, T>(Provider<S> provider, Function<S, T> work) {}

    Dispatcher(Executor executor) {
        this.executor = executor;
    }

    <S, T> Optional<T> one(Purpose purpose, Deadline deadline, Provider<S> provider, Function<S, T> work) {
        return all(purpose, deadline, List.of(new Call<>(provider, work))).get(0);
    }

    /** The answers in the calls' order, empty where one failed. Calls still under way on leaving are interrupted. */
    <S, T> List<Optional<T>> all(Purpose purpose, Deadline deadline, List<Call<S, T>> calls) {
        List<Future<T>> started = new ArrayList<>();
        try {
            calls.forEach(call -> started.add(start(purpose, deadline, call)));
            List<Optional<T>> answers = new ArrayList<>();
            for (int i = 0; i < calls.size(); i++) {
                answers.add(await(calls.get(i).provider.name(), started.get(i), deadline));
            }
            return answers;
        } finally {
            started.forEach(call -> call.cancel(true));
        }
    }

    List<Failure> failures() {
        return List.copyOf(failures);
    }

    Calls calls() {
        return new Calls(
                counter(Purpose.LOOKUP).get(),
                counter(Purpose.ANALYSIS).get(),
                counter(Purpose.SEARCH).get(),
                counter(Purpose.SCORING).get(),
                counter(Purpose.EMBEDDING).get());
    }

    private AtomicInteger counter(Purpose purpose) {
        return counts.computeIfAbsent(purpose, key -> new AtomicInteger());
    }

    private <S, T> Future<T> start(Purpose purpose, Deadline deadline, Call<S, T> call) {
        AtomicInteger counter = counter(purpose);
        FutureTask<T> task = new FutureTask<>(() -> call.provider.call(service -> {
            counter.incrementAndGet();
            return Objects.requireNonNull(call.work.apply(service));
        }));
        try {
            // With no time left, nobody would read the answer that we paid for.
            if (deadline.nanosLeft() > 0) {
                executor.execute(task);
            }
            return task;
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    private <T> Optional<T> await(String provider, Future<T> call, Deadline deadline) {
        try {
            return Optional.of(call.get(deadline.nanosLeft(), TimeUnit.NANOSECONDS));
        } catch (TimeoutException e) {
            failures.add(new Failure(provider, Failure.Kind.TIMED_OUT, "no answer before the deadline"));
        } catch (ExecutionException e) {
            failures.add(describe(provider, Objects.requireNonNull(e.getCause())));
        } catch (InterruptedException e) {
            throw SharedRuns.cancellation(e);
        }
        return Optional.empty();
    }

    private static Failure describe(String provider, Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof ProviderException e) {
            return new Failure(provider, e.kind(), String.valueOf(e.getMessage()));
        }
        // Any other message may quote a key. Where it was thrown cannot.
        LOG.warn("{} threw {} at {}", provider, thrown.getClass().getName(), Arrays.toString(thrown.getStackTrace()));
        return new Failure(
                provider,
                Failure.Kind.UNAVAILABLE,
                "it threw " + thrown.getClass().getName());
    }
}
