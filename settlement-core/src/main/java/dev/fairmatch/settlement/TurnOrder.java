package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.Require;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.StoreReader;
import dev.fairmatch.settlement.store.WaitingSeller;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The sellers who wait on a date, in the order of their turns. */
final class TurnOrder implements TickView {
    private final StoreReader reader;
    private final LocalDate date;
    private final Capacity capacity;
    private final List<Place> places;
    private final List<Backlog> backlogs;

    /** Kept so that a policy is not blamed for it. */
    private @Nullable RuntimeException storeFailure;

    /** Holds copies of what is sorted on, since the records lie all over memory. */
    record Place(long turn, long lowestId, SellerRecord seller, Backlog backlog) implements Comparable<Place> {
        static Place of(WaitingSeller waiting) {
            SellerRecord seller = waiting.seller();
            return new Place(
                    seller.turn(),
                    waiting.lowestId(),
                    seller,
                    new Backlog(
                            seller.id(),
                            waiting.items(),
                            waiting.since(),
                            seller.terms().weight(),
                            seller.fraction()));
        }

        @Override
        public int compareTo(Place other) {
            if (turn != other.turn) {
                return Long.compare(turn, other.turn);
            }
            // Two share a turn only after a tick was dated before an earlier one.
            return turn == SellerRecord.NO_TURN
                    ? Long.compare(lowestId, other.lowestId)
                    : backlog.sellerId().compareTo(other.backlog.sellerId());
        }
    }

    TurnOrder(StoreReader reader, LocalDate date, Capacity capacity) {
        this.reader = reader;
        this.date = date;
        this.capacity = capacity;
        this.places = reader.waiting(date).stream().map(Place::of).sorted().toList();
        this.backlogs = places.stream().map(Place::backlog).toList();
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
        Require.between(0, Integer.MAX_VALUE, count, "count");
        Map<String, Integer> counts;
        try {
            counts = reader.oldest(date, count);
        } catch (RuntimeException e) {
            storeFailure = e;
            throw e;
        }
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

    Place place(int index) {
        return places.get(index);
    }

    /** Asks a policy, and returns a grant for each backlog in turn, having checked them all. */
    List<Grant> grantsBy(FairnessPolicy policy) {
        List<Grant> given = ask(policy, () -> List.copyOf(policy.allocate(this)));
        List<Grant> grants = alongside(policy, given);
        if (grants == null) {
            grants = Objects.requireNonNull(alongside(policy, inTurnOrder(policy, given)));
        }
        long total = grants.stream().mapToLong(Grant::items).sum();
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

    /** Pairs grants with backlogs in one pass and with no look-ups. Null unless they are in turn order, as is usual. */
    private @Nullable List<Grant> alongside(FairnessPolicy policy, List<Grant> given) {
        List<Grant> grants = new ArrayList<>(backlogs.size());
        int next = 0;
        for (Backlog backlog : backlogs) {
            boolean named = next < given.size()
                    && backlog.sellerId().equals(given.get(next).sellerId());
            grants.add(
                    named
                            ? checked(policy, given.get(next++), backlog)
                            : new Grant(backlog.sellerId(), 0, backlog.fraction()));
        }
        return next == given.size() ? grants : null;
    }

    private List<Grant> inTurnOrder(FairnessPolicy policy, List<Grant> given) {
        Map<String, Grant> bySeller = new HashMap<>();
        for (Grant grant : given) {
            if (bySeller.put(grant.sellerId(), grant) != null) {
                throw new PolicyException(policy, "named seller " + grant.sellerId() + " twice", null);
            }
        }
        List<Grant> ordered = backlogs.stream()
                .map(backlog -> bySeller.remove(backlog.sellerId()))
                .filter(Objects::nonNull)
                .toList();
        if (!bySeller.isEmpty()) {
            throw new PolicyException(
                    policy, "named seller " + bySeller.keySet().iterator().next() + ", who has nothing waiting", null);
        }
        return ordered;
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

    private <T> T ask(FairnessPolicy policy, Supplier<T> question) {
        try {
            return Require.present(question.get(), "its answer");
        } catch (RuntimeException e) {
            throw storeFailure != null ? storeFailure : new PolicyException(policy, "failed: " + e, e);
        }
    }
}
