package dev.fairmatch.matching;

import static dev.fairmatch.matching.Members.TODAY;
import static dev.fairmatch.matching.Members.anyone;
import static dev.fairmatch.matching.Members.at;
import static dev.fairmatch.matching.Members.many;
import static dev.fairmatch.matching.Members.market;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RunTest {
    private final Market market = Market.of(many(3000, i -> anyone("m" + i, at(i * 0.1))));

    @Test
    void aListenerHearsHowARunEnded() {
        List<Object> heard = new ArrayList<>();
        Matchmaker.Builder builder = Matchmaker.builder().listener(new RunListener() {
            @Override
            public void onProgress(Phase phase, double fraction) {}

            @Override
            public void onFinished(RunReport report) {
                heard.add(report.rows());
            }

            @Override
            public void onFailed(RuntimeException failure) {
                heard.add(failure.getClass());
            }
        });
        Market two = Members.market(Members.anyone("a", 1, 1), Members.anyone("b", 1, 1))
                .build();

        builder.build().match(two, Members.TODAY);
        assertThatThrownBy(() -> builder.scorer((a, b) -> Double.NaN).build().match(two, Members.TODAY))
                .isInstanceOf(StageException.class);

        assertThat(heard).containsExactly(2, StageException.class);
    }

    @Test
    void progressRisesThroughEachPhaseOnTheCallersThread() {
        Map<Phase, List<Double>> heard = new LinkedHashMap<>();
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        RunListener listener = (phase, fraction) -> {
            threads.add(Thread.currentThread());
            heard.computeIfAbsent(phase, key -> new ArrayList<>()).add(fraction);
        };

        Matchmaker.builder().listener(listener).threads(3).build().match(market, TODAY);

        assertThat(threads).containsExactly(Thread.currentThread());
        assertThat(heard.keySet()).containsExactly(Phase.values());
        assertThat(heard.values())
                .allSatisfy(
                        steps -> assertThat(steps).isSorted().startsWith(0.0).endsWith(1.0));
    }

    @Test
    void aFailingListenerDoesNotFailTheRun() {
        Matchmaker matchmaker = Matchmaker.builder()
                .listener((phase, fraction) -> {
                    throw new IllegalStateException();
                })
                .build();

        assertThat(matchmaker.match(market, TODAY).report().served()).isEqualTo(3000);
    }

    @Test
    void phasesAreTimedByTheHostsClock() {
        AtomicLong seconds = new AtomicLong();

        RunReport report = Matchmaker.builder()
                .clock(() -> Instant.ofEpochSecond(seconds.getAndIncrement()))
                .build()
                .match(market, TODAY)
                .report();

        assertThat(report.times()).containsOnlyKeys(Phase.values());
        assertThat(report.totalTime()).isEqualTo(Duration.ofSeconds(3));
    }

    @ParameterizedTest
    @EnumSource(Phase.class)
    void anInterruptCancelsTheRunInAnyPhase(Phase target) {
        Matchmaker matchmaker = Matchmaker.builder()
                .listener((phase, fraction) -> {
                    if (phase == target) {
                        Thread.currentThread().interrupt();
                    }
                })
                .build();

        assertThatThrownBy(() -> matchmaker.match(market, TODAY)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aCancelledRunStopsCallingItsStages() {
        Thread caller = Thread.currentThread();
        AtomicInteger calls = new AtomicInteger();
        Scorer scorer = (a, b) -> {
            if (calls.incrementAndGet() == 1000) {
                caller.interrupt();
            }
            return 1;
        };

        assertThatThrownBy(() ->
                        Matchmaker.builder().scorer(scorer).threads(1).build().match(market, TODAY))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(calls.get()).isLessThan(2000);
    }

    @Test
    void aStageThatFailsBecauseOfTheInterruptStillMeansCancelled() {
        Matchmaker matchmaker = Matchmaker.builder()
                .threads(1)
                .filter((a, b) -> {
                    Thread.currentThread().interrupt();
                    throw new IllegalStateException();
                })
                .build();

        assertThatThrownBy(() -> matchmaker.match(market, TODAY)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aStalledOrRefusingExecutorLeavesTheWorkToTheCaller() {
        List<Match> expected =
                Matchmaker.builder().build().match(market, TODAY).stream().toList();
        Executor stalled = task -> {};
        Executor refusing = task -> {
            throw new RejectedExecutionException();
        };

        for (Executor executor : List.of(stalled, refusing, Runnable::run)) {
            assertThat(Matchmaker.builder().executor(executor).threads(4).build().match(market, TODAY).stream()
                            .toList())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aCustomFilterAndSelectorKeepTheFastKernel() {
        Matchmaker matchmaker = Matchmaker.builder()
                .filter((a, b) -> true)
                .selector(Choice::luck)
                .build();

        assertThat(matchmaker.match(market, TODAY).report().kernel()).isEqualTo("simd");
    }

    @Test
    void theFingerprintFollowsTheRulesAndNotTheMeans() {
        String standard = Matchmaker.builder().build().fingerprint();

        assertThat(Matchmaker.builder()
                        .threads(7)
                        .kernel(KernelChoice.PLAIN)
                        .build()
                        .fingerprint())
                .isEqualTo(standard);
        assertThat(Stream.of(
                                Matchmaker.builder(),
                                Matchmaker.builder().seed(1),
                                Matchmaker.builder().selector(DiversitySelector.topK()),
                                Matchmaker.builder().filter(CandidateFilter.named("smokers", (a, b) -> true)))
                        .map(builder -> builder.build().fingerprint()))
                .doesNotHaveDuplicates();
    }
}
