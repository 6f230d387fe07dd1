package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.internal.vector.Kernel;
import dev.fairmatch.internal.vector.Panel;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;

/**
 * Answers one question on all threads: who are these askers' top eligible candidates in this pool?
 *
 * <p>Candidates are ordered by score and then by the pair's hash, so the answer never depends on how the work is split.
 */
public final class Search {
    /** Enough askers to pay for loading the candidates, and few enough that their lists stay in cache. */
    private static final int MAX_PARTITION = 2048;

    /** Smaller kinds share a partition, and so the cost of setting it up. */
    private static final int MIN_PARTITION = 16;

    /** With fewer members, a coarse sieve saves less than it takes to compile. */
    private static final int MIN_FOR_COARSE = 100_000;

    private final Snapshot snapshot;
    private final Kernel kernel;
    private final Workers workers;

    public Search(Snapshot snapshot, Kernel kernel, Workers workers) {
        this.snapshot = snapshot;
        this.kernel = kernel;
        this.workers = workers;
    }

    public String kernelName() {
        return (snapshot.screenedScores().isPresent() ? kernel : Kernel.plain()).name();
    }

    /**
     * Lists everyone's top candidates, best first.
     *
     * @param progress told the fraction done, on the caller's thread
     */
    public int[][] shortlists(int depth, DoubleConsumer progress) {
        Everyone everyone = everyone();
        return shortlists(everyone.pool().members, everyone, true, depth, progress);
    }

    /** The same for the members with indexes in {@code [from, to)}. Threads may share the pool. */
    public int[][] shortlists(Everyone everyone, int from, int to, int depth) {
        int[] askers = Arrays.copyOfRange(everyone.pool().members, from, to);
        return Arrays.copyOfRange(shortlists(askers, everyone, false, depth, fraction -> {}), from, to);
    }

    private int[][] shortlists(
            int[] askers, Everyone everyone, boolean mayGoTwoWays, int depth, DoubleConsumer progress) {
        int[][] lists = new int[snapshot.size()][];
        Panel panel = everyone.pool().panel;
        if (panel != null && snapshot.vectorScores().isPresent()) {
            new Shortlisting(this, snapshot, everyone, panel, depth).run(askers, mayGoTwoWays, lists, progress);
        } else {
            find(askers, everyone.pool(), PairTest.NEVER, depth, lists, progress);
        }
        return lists;
    }

    public Everyone everyone() {
        Workers.Both<Pool, Optional<Sieve>> packed = workers.both(
                () -> pool(Order.upTo(snapshot.size()), member -> true),
                () -> snapshot.vectorScores()
                        .filter(scores -> snapshot.size() >= MIN_FOR_COARSE)
                        .flatMap(scores -> scores.packCoarsely(kernel)));
        return new Everyone(packed.first(), packed.second());
    }

    /** By member: how many lanes a search would pass over for each of these. */
    public int[] candidateCounts(int[] members, Pool pool) {
        int[] counts = new int[snapshot.size()];
        forEachPartition(
                members,
                fraction -> {},
                askers -> scan(askers, pool, (places, runs) -> {
                    int lanes = runs.lanes();
                    for (int place : places) {
                        counts[askers[place]] += lanes;
                    }
                }));
        return counts;
    }

    /** Lists some members' top candidates among some others, both given in rising order. Everyone else's list is empty. */
    public int[][] shortlistsOf(int[] askers, int[] candidates, int depth) {
        int[][] lists = new int[snapshot.size()][];
        Arrays.fill(lists, new int[0]);
        rescan(askers, pool(candidates, member -> true), PairTest.NEVER, depth, lists);
        return lists;
    }

    /**
     * Indexes some members as candidates.
     *
     * @param members in rising order
     * @param available who of them can still be found; it may change between searches, but only ever to false
     */
    public Pool pool(int[] members, IntPredicate available) {
        return new Pool(snapshot, kernel, members, available);
    }

    /**
     * Replaces each asker's entry in {@code lists} with their top candidates in the pool.
     *
     * @param askers in rising order
     * @param passOver eligible pairs that are not wanted
     */
    public void rescan(int[] askers, Pool pool, PairTest passOver, int depth, int[][] lists) {
        find(askers, pool, passOver, depth, lists, fraction -> {});
    }

    void forEachPartition(int[] askers, DoubleConsumer progress, Consumer<int[]> action) {
        List<int[]> partitions = partition(askers);
        AtomicInteger done = new AtomicInteger();
        workers.forEachTask(
                partitions.size(),
                index -> {
                    action.accept(partitions.get(index));
                    done.addAndGet(partitions.get(index).length);
                },
                () -> progress.accept((double) done.get() / askers.length));
    }

    void scan(int[] askers, Pool pool, Sweep sweep) {
        new Scan(snapshot, askers, sweep, workers).through(pool);
    }

    /** The test for a pair that a scan has come upon. */
    PairTest wanted(PairTest passOver) {
        return (asker, candidate) -> {
            if (!passOver.test(asker, candidate) && snapshot.passesPairFilters(asker, candidate)) {
                return true;
            }
            // Behind a slow filter that rejects nearly everyone, one sweep can take minutes.
            workers.checkpoint();
            return false;
        };
    }

    /** One partition's lists. */
    TopLists top(int[] askers, Pool pool, PairTest passOver, int depth) {
        TopLists top = new TopLists(snapshot, askers, depth);
        scan(askers, pool, sweep(pool, wanted(passOver), top));
        return top;
    }

    private void find(int[] askers, Pool pool, PairTest passOver, int depth, int[][] lists, DoubleConsumer progress) {
        forEachPartition(
                askers,
                progress,
                partition -> top(partition, pool, passOver, depth).copyTo(lists));
    }

    private Sweep sweep(Pool pool, PairTest wanted, TopLists top) {
        Panel panel = pool.panel;
        if (panel == null) {
            return new PairwiseSweep(snapshot, pool, wanted, top, workers);
        }
        return snapshot.combinedScores()
                .<Sweep>map(scores -> new BoundedSweep(scores, pool, panel, wanted, top))
                .orElseGet(() -> new ScreenedSweep(
                        pool,
                        panel,
                        wanted,
                        top,
                        snapshot.vectorScores().orElseThrow().askers(top.askers)));
    }

    /** Askers of one kind are wanted by the same candidates, so they are scanned together. */
    private List<int[]> partition(int[] askers) {
        List<int[]> partitions = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= askers.length; end++) {
            if (end == askers.length
                    || end - start == MAX_PARTITION
                    || (end - start >= MIN_PARTITION && !snapshot.areOfOneKind(askers[end - 1], askers[end]))) {
                partitions.add(Arrays.copyOfRange(askers, start, end));
                start = end;
            }
        }
        return partitions;
    }
}
