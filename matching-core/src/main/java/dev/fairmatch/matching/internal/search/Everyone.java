package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.Optional;

/** The pool in which each member's lane is their index, with what {@link Pilots} learned of it. Threads may share it. */
public final class Everyone {
    /** With fewer members, a coarse sieve saves less than it takes to compile. */
    private static final int MIN_FOR_COARSE = 20_000;

    final Pool pool;
    final int depth;
    final Guesses guesses;

    Everyone(Search search, Snapshot snapshot, int depth) {
        Pool bare = new Pool(snapshot, Order.upTo(snapshot.size()), member -> true);
        boolean isScreened =
                snapshot.vectorScores().filter(scores -> !scores.isMostlyTies()).isPresent();
        int[] chosen = isScreened ? Pilots.choose(search, bare) : new int[0];
        this.depth = depth;
        if (chosen.length == 0) {
            this.pool = search.packed(bare);
            this.guesses = Guesses.NONE;
            return;
        }
        Optional<Sieve> coarse = snapshot.size() < MIN_FOR_COARSE ? Optional.empty() : search.packCoarsely();
        Pool first = coarse.map(bare::with).orElseGet(() -> search.packed(bare));
        Pilots pilots = new Pilots(search, first, chosen, depth);
        this.pool = coarse.isEmpty() || pilots.gainFromSieve() ? first : search.packed(bare);
        this.guesses = Guesses.learn(search, pool, pilots);
    }
}
