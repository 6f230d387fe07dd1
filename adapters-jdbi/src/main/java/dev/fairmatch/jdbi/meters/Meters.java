package dev.fairmatch.jdbi.meters;

import dev.fairmatch.jdbi.JobListener;
import dev.fairmatch.jdbi.Jobs;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.writebehind.WriteBehind;
import dev.fairmatch.settlement.TickId;
import dev.fairmatch.settlement.TickReport;
import dev.fairmatch.settlement.Wait;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Records jobs in a Micrometer registry. Give it to {@link Jobs.Builder#listener}. No tag ever holds an id. */
public final class Meters implements JobListener {
    private final MeterRegistry registry;
    private final Map<String, AtomicLong> gauges = new ConcurrentHashMap<>();

    @SuppressWarnings("exports") // To require Micrometer transitively would make every host need it to compile.
    public Meters(MeterRegistry registry) {
        this.registry = Objects.requireNonNull(registry, "registry must not be null");
    }

    /** Adds the gauge {@code fairmatch.writebehind.waiting}, with this name as a tag. */
    public void watch(String name, WriteBehind<?, ?> writeBehind) {
        Gauge.builder("fairmatch.writebehind.waiting", writeBehind, WriteBehind::waiting)
                .tag("name", name)
                .register(registry);
    }

    @Override
    public void matched(RunRecord run) {
        Instant ended = run.ended().orElseThrow();
        registry.timer("fairmatch.match.time").record(Duration.between(run.started(), ended));
        set("fairmatch.match.participants", run.participants());
        set("fairmatch.match.served", run.served());
        set("fairmatch.match.pairs", run.pairs());
        set("fairmatch.match.faulty", run.faulty());
        set("fairmatch.match.ended.epoch.seconds", ended.getEpochSecond());
    }

    @Override
    public void matchFailed(LocalDate date, Throwable failure) {
        registry.counter("fairmatch.match.failures").increment();
    }

    @Override
    public void ticked(TickReport tick, Duration time) {
        registry.timer("fairmatch.tick.time").record(time);
        registry.counter("fairmatch.tick.settled").increment(tick.used());
        set("fairmatch.tick.items.left", tick.itemsLeft());
        set("fairmatch.tick.passed.over", tick.passedOver());
        set("fairmatch.tick.oldest.wait.days", tick.oldestWait().map(Wait::days).orElse(0L));
    }

    @Override
    public void tickFailed(TickId id, Throwable failure) {
        registry.counter("fairmatch.tick.failures").increment();
    }

    @Override
    public void alerted(String text) {
        registry.counter("fairmatch.alerts").increment();
    }

    /** A gauge appears with its first value, so that a node that has run nothing reports no zeros. */
    private void set(String name, long value) {
        gauges.computeIfAbsent(name, same -> {
                    AtomicLong holder = new AtomicLong(value);
                    Gauge.builder(name, holder::get).register(registry);
                    return holder;
                })
                .set(value);
    }
}
