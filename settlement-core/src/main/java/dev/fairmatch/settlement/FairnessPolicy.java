package dev.fairmatch.settlement;

import java.util.List;
import java.util.Optional;

/**
 * Shares one tick's capacity among the waiting sellers.
 *
 * <p>A policy must be thread-safe and pure, because a retried tick must get the same plan: no I/O, clock or randomness,
 * and no calls back into the {@link Settlement}. Sellers who are granted anything go to the back of the turn order.
 */
@FunctionalInterface
public interface FairnessPolicy {
    /**
     * Decides how many items each seller may settle.
     *
     * @return at most one grant per waiting seller, each within that seller's backlog and together within the capacity;
     *     any other answer fails the tick with a {@link PolicyException} before anything changes. A seller who is left
     *     out gets nothing and keeps their fraction.
     */
    List<Grant> allocate(TickView tick);

    /** What errors and reports call this policy. */
    default String name() {
        return "custom";
    }

    /**
     * When the seller at this index of {@link TickView#backlogs} will next be served. By default an estimate: the next
     * tick if it would serve them, or else when all that now waits could have been settled.
     */
    default Forecast forecast(TickView tick, int index) {
        String sellerId = tick.backlogs().get(index).sellerId();
        boolean next = allocate(tick).stream()
                .anyMatch(grant -> grant.items() > 0 && grant.sellerId().equals(sellerId));
        long waiting = tick.backlogs().stream().mapToLong(Backlog::items).sum();
        return next
                ? new Forecast(1, false)
                : Forecast.of(
                        Math.max((double) waiting, tick.capacity().items() + 1),
                        tick.capacity().items(),
                        false);
    }

    /** Lowest id first, across all sellers. One large seller can fill every tick. The default. */
    static FairnessPolicy id() {
        return new LowestIdFirst();
    }

    /**
     * Deals pages one per seller per lap, up to {@code ceil(maxPages / sellers)} each. A part-filled page is spent, and
     * leftover pages idle. Each of S sellers is served within {@code ceil(S / maxPages)} ticks.
     */
    static FairnessPolicy sellerCap() {
        return new DealtPages("seller-cap", true);
    }

    /** As {@link #sellerCap}, but leftover pages go, one per lap, to sellers who still have items. */
    static FairnessPolicy roundRobin() {
        return new DealtPages("round-robin", false);
    }

    /**
     * Weighted max-min by single items, carrying fractions from tick to tick. No capacity idles. With equal weights, each
     * of S sellers is served within {@code ceil(S / capacity)} ticks. Takes O(S log S) time.
     */
    static FairnessPolicy fairShare() {
        return new FairShare();
    }

    /** The four built-in policies, {@link #id} first. */
    static List<FairnessPolicy> builtIn() {
        return List.of(id(), sellerCap(), roundRobin(), fairShare());
    }

    /** The built-in policy with this {@link #name}, in any letter case, as a setting might give it. */
    static Optional<FairnessPolicy> builtIn(String name) {
        return builtIn().stream()
                .filter(policy -> policy.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
