package dev.fairmatch.settlement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.fairmatch.settlement.replay.History;
import dev.fairmatch.settlement.replay.PolicyCost;
import dev.fairmatch.settlement.replay.Replay;
import dev.fairmatch.settlement.replay.ReplayResult;
import dev.fairmatch.settlement.replay.SellerSize;
import dev.fairmatch.settlement.replay.Waits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private final Replay bigAndSmall = Replay.of(bigAndSmall(), new Capacity(2, 500));

    @Test
    void reportsWaitsBySellerSize() {
        ReplayResult result = bigAndSmall.run(FairnessPolicy.id());

        assertThat(result.waitsBySize())
                .containsExactly(
                        entry(SellerSize.MEDIUM, new Waits(1, 10, 2, 2, 2, 2)),
                        entry(SellerSize.HUGE, new Waits(1, 2500, 0.8, 1, 2, 2)));
        assertThat(result.days()).extracting(ReplayResult.Day::itemsLeft).containsExactly(1510L, 510L, 0L);
    }

    @ParameterizedTest
    @CsvSource({"id,0,0.5", "round-robin,490,0.980", "fair-share,0,1"})
    void reportsIdleCapacityAndJainsIndex(String policy, long wasted, double jainIndex) {
        ReplayResult result = bigAndSmall.run(Books.policy(policy));

        assertThat(result.wastedItems()).isEqualTo(wasted);
        assertThat(result.jainIndex()).isCloseTo(jainIndex, within(0.001));
    }

    @Test
    void reportsWhatAChangeCostsTheLargestSeller() {
        Replay replay = Replay.of(bigAndSmall(), new Capacity(1, 500));

        PolicyCost cost = replay.run(FairnessPolicy.roundRobin())
                .costsAgainst(replay.run(FairnessPolicy.id()))
                .get(0);

        // 250,000 won take six days in place of five. Over six days, 700,000 won-days wait in place of 500,000.
        assertThat(cost.before().sellerId()).isEqualTo("Big");
        assertThat(cost)
                .extracting(PolicyCost::daysLater, PolicyCost::lessPerDay, PolicyCost::moreWaiting)
                .containsExactly(1L, Books.won(50_000 - 41_667), Books.won(116_667 - 83_333));
    }

    @Test
    void idsGiveTheOrderEvenAgainstTheDates() {
        History history = History.builder()
                .add(3, Books.sale("x", "C", 1))
                .add(2, Books.sale("x", "B", 1))
                .add(2, Books.sale("x", "B", 1))
                .add(1, Item.sale("x", "A", Books.won(1), Books.DAY.plusDays(1)))
                .build();
        List<String> served = new ArrayList<>();

        Replay.of(history, new Capacity(1, 1))
                .run(FairnessPolicy.id(), tick -> served.add(tick.lines().get(0).sellerId()));

        assertThat(served).containsExactly("B", "A", "C");
    }

    @Test
    void aReplayThatCannotEndIsStopped() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bigAndSmall.run(tick -> List.of()))
                .withMessageContaining("more than 100000 daily ticks");
    }

    private static History bigAndSmall() {
        History.Builder history = History.builder();
        IntStream.range(0, 2510).forEach(id -> history.add(id, Books.sale("x", id < 2500 ? "Big" : "Small", 100)));
        return history.build();
    }
}
