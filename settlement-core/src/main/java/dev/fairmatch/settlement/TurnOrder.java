package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.Require;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.StoreReader;
import dev.fairmatch.settlement.store.WaitingSeller;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The sellers who wait on a date, in the order of their turns. */
final class TurnOrder implements TickView {
    private static final Comparator<WaitingSeller> ORDER = Comparator.<WaitingSeller>comparingLong(
                    waiting -> waiting.seller().turn())
            .thenComparingLong(WaitingSeller::lowestId);

    private final StoreReader reader;
    private final LocalDate date;
    private final Capacity capacity;
    private final List<WaitingSeller> waiting;
    private final List<Backlog> backlogs;

    TurnOrder(StoreReader reader, LocalDate date, Capacity capacity) {
        this.reader = reader;
        this.date = date;
        this.capacity = capacity;
        this.waiting = reader.waiting(date).stream().sorted(ORDER).toList();
        this.backlogs = waiting.stream()
                .map(one -> new Backlog(
                        one.seller().id(),
                        one.items(),
                        one.since(),
                        one.seller().terms().weight(),
                        one.seller().fraction()))
                .toList();
    }

    @Override
    public Capacity capacity() {
        return capacity;
    }

    @Override
    public List<Backlog> backlogs() {
        return backlogs;
    }

    @Override
    public Map<String, Integer> oldest(int count) {
        Map<String, Integer> counts = reader.oldest(date, Require.between(0, Integer.MAX_VALUE, count, "count"));
        // In turn order, so that a policy that walks the map does the same on every store.
        Map<String, Integer> ordered = new LinkedHashMap<>();
        for (Backlog backlog : backlogs) {
            Integer items = counts.get(backlog.sellerId());
            if (items != null) {
                ordered.put(backlog.sellerId(), items);
            }
        }
        return ordered;
    }

    SellerRecord seller(int index) {
        return waiting.get(index).seller();
    }

    /** Asks a policy, and returns a grant for each backlog in turn, having checked them all. */
    List<Grant> grantsBy(FairnessPolicy policy) {
        Map<String, Grant> bySeller = new HashMap<>();
        for (Grant grant : ask(policy, () -> List.copyOf(policy.allocate(this)))) {
            if (bySeller.put(grant.sellerId(), grant) != null) {
                throw new PolicyException(policy, "named seller " + grant.sellerId() + " twice", null);
            }
        }
        List<Grant> grants = new ArrayList<>(backlogs.size());
        long total = 0;
        for (Backlog backlog : backlogs) {
            Grant grant = bySeller.remove(backlog.sellerId());
            grants.add(
                    grant == null
                            ? new Grant(backlog.sellerId(), 0, backlog.fraction())
                            : checked(policy, grant, backlog));
            total += grant == null ? 0 : grant.items();
        }
        if (!bySeller.isEmpty()) {
            throw new PolicyException(
                    policy, "named seller " + bySeller.keySet().iterator().next() + ", who has nothing waiting", null);
        }
        if (total > capacity.items()) {
            throw new PolicyException(
                    policy, "granted " + total + " items, but the capacity is " + capacity.items(), null);
        }
        return grants;
    }

    Optional<SellerStanding.Queued> placeOf(String sellerId, FairnessPolicy policy) {
        return IntStream.range(0, backlogs.size())
                .filter(index -> backlogs.get(index).sellerId().equals(sellerId))
                .mapToObj(index -> new SellerStanding.Queued(
                        backlogs.get(index).items(),
                        backlogs.get(index).since(),
                        index + 1,
                        backlogs.size(),
                        ask(policy, () -> policy.forecast(this, index))))
                .findFirst();
    }

    private static Grant checked(FairnessPolicy policy, Grant grant, Backlog backlog) {
        if (grant.items() < 0 || grant.items() > backlog.items()) {
            throw new PolicyException(
                    policy,
                    "granted " + grant.items() + " items to seller " + grant.sellerId() + ", who has " + backlog.items()
                            + " waiting",
                    null);
        }
        if (!Double.isFinite(grant.fraction())) {
            throw new PolicyException(
                    policy, "gave seller " + grant.sellerId() + " the fraction " + grant.fraction(), null);
        }
        return grant;
    }

    private static <T> T ask(FairnessPolicy policy, Supplier<T> question) {
        try {
            return Require.present(question.get(), "its answer");
        } catch (RuntimeException e) {
            throw new PolicyException(policy, "failed: " + e, e);
        }
    }
}
