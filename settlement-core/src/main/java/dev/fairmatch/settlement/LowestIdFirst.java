package dev.fairmatch.settlement;

import java.util.ArrayList;
import java.util.List;

/** See {@link FairnessPolicy#id}. */
final class LowestIdFirst implements FairnessPolicy {
    @Override
    public String name() {
        return "id";
    }

    @Override
    public List<Grant> allocate(TickView tick) {
        List<Grant> grants = new ArrayList<>();
        tick.oldest(tick.capacity().items()).forEach((sellerId, items) -> grants.add(new Grant(sellerId, items)));
        return grants;
    }

    /** An estimate, because items with lower ids may yet fall due. */
    @Override
    public Forecast forecast(TickView tick, int index) {
        String sellerId = tick.backlogs().get(index).sellerId();
        long capacity = tick.capacity().items();
        long tooFew = 0;
        long enough = Forecast.of(
                        (double) tick.backlogs().stream()
                                .mapToLong(Backlog::items)
                                .sum(),
                        (double) capacity,
                        false)
                .ticks();
        while (enough - tooFew > 1) {
            long ticks = (tooFew + enough) / 2;
            if (tick.oldest((int) Math.min(ticks * capacity, Integer.MAX_VALUE)).containsKey(sellerId)) {
                enough = ticks;
            } else {
                tooFew = ticks;
            }
        }
        return new Forecast(enough, false);
    }
}
