package dev.fairmatch.settlement;

import java.util.List;
import java.util.stream.IntStream;

/** See {@link FairnessPolicy#sellerCap} and {@link FairnessPolicy#roundRobin}. */
record DealtPages(String name, boolean capped) implements FairnessPolicy {
    @Override
    public List<Grant> allocate(TickView tick) {
        List<Backlog> backlogs = tick.backlogs();
        int pages = tick.capacity().maxPages();
        int[] granted = new int[Math.min(backlogs.size(), pages)];
        int[] hungry = IntStream.range(0, granted.length).toArray();
        long laps = capped ? ((long) pages + backlogs.size() - 1) / Math.max(1, backlogs.size()) : pages;
        for (int count = hungry.length; count > 0 && pages > 0 && laps > 0; laps--) {
            int stillHungry = 0;
            for (int i = 0; i < count && pages > 0; i++, pages--) {
                int seller = hungry[i];
                int backlog = backlogs.get(seller).items();
                granted[seller] =
                        Math.min(backlog, granted[seller] + tick.capacity().chunkSize());
                if (granted[seller] < backlog) {
                    hungry[stillHungry++] = seller;
                }
            }
            count = stillHungry;
        }
        return IntStream.range(0, granted.length)
                .mapToObj(seller -> new Grant(backlogs.get(seller).sellerId(), granted[seller]))
                .toList();
    }

    @Override
    public Forecast forecast(TickView tick, int index) {
        return Forecast.of(index + 1, tick.capacity().maxPages(), true);
    }
}
