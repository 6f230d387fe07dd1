package dev.fairmatch.settlement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.settlement.store.SettlementStore;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * What must hold for every policy. Extend it, and supply the policy. It is tried on seeded days of sales, so this can
 * find a fault but not prove that there is none.
 */
public abstract class FairnessPolicyContract {
    private static final LocalDate FIRST_DAY = LocalDate.of(2027, 1, 2);
    private static final int DAYS = 16;
    private static final List<Capacity> CAPACITIES = List.of(
            new Capacity(1, 1), new Capacity(1, 7), new Capacity(5, 1), new Capacity(3, 4), new Capacity(50, 50));

    /** The policy, newly made for each call and always with the same settings. */
    protected abstract FairnessPolicy policy();

    /** The sellers who sell; the first sells most. Override it if the policy knows sellers by their ids. */
    protected List<String> sellers() {
        return IntStream.range(0, 9).mapToObj(number -> "seller-" + number).toList();
    }

    @Test
    void hasANameThatDependsOnItsSettingsAlone() {
        assertThat(policy().name()).isNotBlank().isEqualTo(policy().name());
    }

    /** A tick itself refuses grants beyond a backlog or the capacity. */
    @Test
    void makesGrantsThatTicksAcceptAndSettlesSomething() {
        for (Capacity capacity : CAPACITIES) {
            assertThat(run(capacity, true))
                    .as("the ticks within %s", capacity)
                    .anyMatch(tick -> tick.grants().stream().anyMatch(grant -> grant.items() > 0));
        }
    }

    @Test
    void answersAlikeInAnyOrderAndOnAnyThread() {
        List<PastTick> ticks = CAPACITIES.stream()
                .flatMap(capacity -> run(capacity, true).stream())
                .toList();
        FairnessPolicy shared = policy();

        List<CompletableFuture<List<PastTick>>> threads = IntStream.range(0, 4)
                .mapToObj(seed -> CompletableFuture.supplyAsync(
                        () -> {
                            List<PastTick> shuffled = new ArrayList<>(ticks);
                            Collections.shuffle(shuffled, new Random(seed));
                            return shuffled.stream()
                                    .filter(tick -> !shared.allocate(tick).equals(tick.grants()))
                                    .limit(1)
                                    .toList();
                        },
                        task -> new Thread(task).start()))
                .toList();

        threads.forEach(thread -> assertThat(thread.join())
                .as("ticks that got other grants when asked again")
                .isEmpty());
    }

    @Test
    void servesEachSellerWithinAnyBoundThatItForecasts() {
        FairnessPolicy policy = policy();
        for (Capacity capacity : CAPACITIES) {
            for (boolean weighted : List.of(false, true)) {
                List<PastTick> ticks = run(capacity, weighted);
                for (int day = 0; day < DAYS; day++) {
                    checkForecasts(policy, ticks.subList(day, DAYS));
                }
            }
        }
    }

    private static void checkForecasts(FairnessPolicy policy, List<PastTick> ticks) {
        PastTick first = ticks.get(0);
        for (int index = 0; index < first.backlogs().size(); index++) {
            String seller = first.backlogs().get(index).sellerId();
            Forecast forecast = policy.forecast(first, index);
            assertThat(forecast.ticks()).as("the forecast for %s", seller).isPositive();
            if (forecast.isBound() && forecast.ticks() <= ticks.size()) {
                assertThat(ticks.stream().limit(forecast.ticks()).flatMap(tick -> tick.grants().stream()))
                        .as("the grants within the bound of %d ticks for %s", forecast.ticks(), seller)
                        .anyMatch(grant -> grant.sellerId().equals(seller) && grant.items() > 0);
            }
        }
    }

    /** One tick a day. Nobody waits on the first, and the last have no new sales. */
    private List<PastTick> run(Capacity capacity, boolean weighted) {
        FairnessPolicy policy = policy();
        List<PastTick> ticks = new ArrayList<>();
        Settlement settlement = Settlement.builder(SettlementStore.inMemory(), capacity)
                .policy(tick -> {
                    List<Grant> grants = policy.allocate(tick);
                    ticks.add(PastTick.of(tick, grants));
                    return grants;
                })
                .build();
        Random random = new Random(capacity.items());
        List<String> sellers = sellers();
        if (weighted) {
            for (String seller : sellers) {
                double weight = (1 + random.nextInt(8)) / 2.0;
                settlement.updateTerms(seller, terms -> terms.withWeight(weight));
            }
        }
        for (int day = 0; day < DAYS; day++) {
            LocalDate date = FIRST_DAY.plusDays(day);
            int sales = day == 0 || day > DAYS / 2 ? 0 : random.nextInt(25);
            for (int sale = 0; sale < sales; sale++) {
                String seller = sellers.get(random.nextBoolean() ? 0 : random.nextInt(sellers.size()));
                settlement.record(Item.sale(day + "-" + sale, seller, Money.of("10", "USD"), date));
            }
            settlement.tick(date);
        }
        return ticks;
    }

    /** A copy of a view, which outlives its tick, and the grants that it got. */
    private record PastTick(
            Capacity capacity, List<Backlog> backlogs, List<Map<String, Integer>> oldestByCount, List<Grant> grants)
            implements TickView {
        static PastTick of(TickView tick, List<Grant> grants) {
            int waiting = tick.backlogs().stream().mapToInt(Backlog::items).sum();
            return new PastTick(
                    tick.capacity(),
                    List.copyOf(tick.backlogs()),
                    IntStream.rangeClosed(0, waiting).mapToObj(tick::oldest).toList(),
                    List.copyOf(grants));
        }

        @Override
        public Map<String, Integer> oldest(int count) {
            return oldestByCount.get(Math.min(count, oldestByCount.size() - 1));
        }

        @Override
        public String toString() {
            return capacity + " " + backlogs + " " + grants;
        }
    }
}
