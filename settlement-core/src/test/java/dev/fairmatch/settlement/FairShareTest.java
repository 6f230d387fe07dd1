package dev.fairmatch.settlement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FairShareTest {
    private record View(Capacity capacity, List<Backlog> backlogs) implements TickView {
        @Override
        public Map<String, Integer> oldest(int count) {
            throw new UnsupportedOperationException();
        }
    }

    @Property(seed = "1", tries = 2000)
    void leavesNoCapacityIdleAndGivesEachWithinOneItemOfTheirShare(@ForAll long seed, @ForAll boolean equalWeights) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        double common = Math.pow(10, random.nextDouble() * 12 - 6);
        List<Backlog> backlogs = IntStream.range(0, random.nextInt(40))
                .mapToObj(i -> new Backlog(
                        "s" + i,
                        1 + random.nextInt(1 << random.nextInt(12)),
                        Books.DAY,
                        equalWeights ? common : Math.pow(10, random.nextDouble() * 12 - 6),
                        random.nextGaussian()))
                .toList();
        int capacity =
                random.nextInt(4) == 0 ? Math.max(1, backlogs.size()) : 1 + random.nextInt(1 << random.nextInt(12));

        Map<String, Integer> grants =
                FairnessPolicy.fairShare().allocate(new View(new Capacity(1, capacity), backlogs)).stream()
                        .collect(Collectors.toMap(Grant::sellerId, Grant::items));

        assertThat(grants.values().stream().mapToInt(items -> items).sum())
                .isEqualTo(Math.min(
                        capacity, backlogs.stream().mapToInt(Backlog::items).sum()));
        double level = waterLevel(backlogs, capacity);
        for (Backlog backlog : backlogs) {
            int granted = grants.getOrDefault(backlog.sellerId(), 0);
            assertThat(granted).isBetween(equalWeights && capacity >= backlogs.size() ? 1 : 0, backlog.items());
            assertThat((double) granted)
                    .isCloseTo(Math.min(backlog.items(), level * backlog.weight()), within(1 + 1e-6));
        }
    }

    private static double waterLevel(List<Backlog> backlogs, int capacity) {
        double low = 0;
        double high = 1e12;
        for (int i = 0; i < 120; i++) {
            double level = (low + high) / 2;
            if (backlogs.stream()
                            .mapToDouble(backlog -> Math.min(backlog.items(), level * backlog.weight()))
                            .sum()
                    > capacity) {
                high = level;
            } else {
                low = level;
            }
        }
        return low;
    }
}
