package dev.fairmatch.matching.internal.search;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Kernel;
import dev.fairmatch.internal.vector.Runs;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import dev.fairmatch.matching.internal.snapshot.VectorScores;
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
    private static final int USUAL_PARTITION = 2048;
    /** Where even the candidates are too many for the cache, loading them less often matters more. */
    private static final int MAX_PARTITION = 8192;
    /** Smaller kinds share a partition, and so the cost of setting it up. */
    private static final int MIN_PARTITION = 16;
    /** Enough that the threads finish together. */
    private static final int PARTITIONS_PER_THREAD = 64;

    /** Lists this short take less memory than their members do. */
    private static final int SHALLOW = 32;

    private static final int SAMPLE_INTERVAL = 101;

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
        Everyone everyone = everyone(depth);
        int[][] lists = new int[snapshot.size()][];
        boolean suitsTwoWays = snapshot.vectorScores()
                .filter(VectorScores::suitsTwoWayScreening)
                .isPresent();
        if (suitsTwoWays && hasRoomForAllLists(everyone)) {
            new Shortlisting(this, snapshot, everyone, lists).twoWays(progress);
        } else if (snapshot.screenedScores().isEmpty() && hasRoomForAllLists(everyone)) {
            new Shortlisting(this, snapshot, everyone, lists).twoWaysByPair(workers, progress);
        } else {
            oneWay(everyone.pool.members, everyone, lists, progress);
        }
        return lists;
    }

    /** The same for the members with indexes in {@code [from, to)}. */
    public int[][] shortlists(Everyone everyone, int from, int to) {
        int[][] lists = new int[snapshot.size()][];
        oneWay(Arrays.copyOfRange(everyone.pool.members, from, to), everyone, lists, fraction -> {});
        return Arrays.copyOfRange(lists, from, to);
    }

    /** Prepares for shortlists of this depth. */
    public Everyone everyone(int depth) {
        return new Everyone(this, snapshot, depth);
    }

    /** By member: how many candidates a search would pass over for them. */
    public int[] candidateCounts() {
        int[] everyone = Order.upTo(snapshot.size());
        return candidateCounts(everyone, new Pool(snapshot, everyone, member -> true));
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
        return packed(new Pool(snapshot, members, available));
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

    /** The same pool, with a sieve if the scorer has vectors. */
    Pool packed(Pool pool) {
        return snapshot.screenedScores()
                .map(scores -> pool.with(scores.pack(kernel, pool.members, workers)))
                .orElse(pool);
    }

    Optional<Sieve> packCoarsely() {
        return snapshot.vectorScores().flatMap(scores -> scores.packCoarsely(kernel, workers));
    }

    /** For a vector scorer. */
    Askers queries(int[] askers) {
        return snapshot.vectorScores().orElseThrow().askers(askers);
    }

    int[] candidateCounts(int[] members, Pool pool) {
        int[] counts = new int[snapshot.size()];
        forEachPartition(
                members,
                askers -> scan(askers, pool, new Sweep() {
                    @Override
                    public void over(int[] places, Runs runs) {
                        int lanes = runs.lanes();
                        for (int place : places) {
                            counts[askers[place]] += lanes;
                        }
                    }

                    @Override
                    public void among(int place, int[] candidates, int count) {
                        counts[askers[place]] += count;
                    }
                }));
        return counts;
    }

    void forEachPartition(int[] askers, Consumer<int[]> action) {
        forEachPartition(askers, fraction -> {}, action);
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
        new Scan(snapshot, askers, pool, sweep, false, workers).run();
    }

    /** The same, but it may leave out lanes below an asker's index. */
    void scanLaterLanes(int[] askers, Pool pool, Sweep sweep) {
        new Scan(snapshot, askers, pool, sweep, true, workers).run();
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

    /** Scoring each pair once takes room for everyone's list at full depth, which long lists in small groups would waste. */
    private boolean hasRoomForAllLists(Everyone everyone) {
        if (everyone.depth <= SHALLOW) {
            return true;
        }
        int[] sample = Order.filter(everyone.pool.members, member -> member % SAMPLE_INTERVAL == 0);
        int[] counts = candidateCounts(sample, everyone.pool);
        long filled = 0;
        for (int member : sample) {
            filled += Math.min(counts[member], everyone.depth);
        }
        return 2 * filled >= (long) sample.length * everyone.depth;
    }

    private void oneWay(int[] askers, Everyone everyone, int[][] lists, DoubleConsumer progress) {
        if (everyone.guesses.areMade()) {
            new Shortlisting(this, snapshot, everyone, lists).oneWay(askers, progress);
        } else {
            find(askers, everyone.pool, PairTest.NEVER, everyone.depth, lists, progress);
        }
    }

    private void find(int[] askers, Pool pool, PairTest passOver, int depth, int[][] lists, DoubleConsumer progress) {
        forEachPartition(askers, progress, partition -> {
            TopLists top = top(partition, pool, passOver, depth);
            for (int place = 0; place < partition.length; place++) {
                lists[partition[place]] = top.list(place);
            }
        });
    }

    private Sweep sweep(Pool pool, PairTest wanted, TopLists top) {
        Optional<VectorScores> vectors = snapshot.vectorScores();
        if (vectors.isPresent()) {
            return vectors.get().isMostlyTies()
                    ? new TwinSweep(snapshot, pool, wanted, top)
                    : new ScreenedSweep(snapshot, pool, wanted, top, queries(top.askers));
        }
        return snapshot.combinedScores()
                .<Sweep>map(scores -> new BoundedSweep(scores, pool, wanted, top))
                .orElseGet(() -> new PairwiseSweep(snapshot, pool, wanted, top.askers, top::offer, workers));
    }

    /** Askers of one kind are wanted by the same candidates, so they are scanned together. */
    private List<int[]> partition(int[] askers) {
        List<int[]> partitions = new ArrayList<>();
        int share = askers.length / PARTITIONS_PER_THREAD / workers.threads();
        int smallest = Math.max(MIN_PARTITION, share / 4);
        int largest = Math.min(Math.max(USUAL_PARTITION, share), MAX_PARTITION);
        int start = 0;
        for (int end = 1; end <= askers.length; end++) {
            if (end == askers.length
                    || end - start == largest
                    || (end - start >= smallest && !snapshot.areOfOneKind(askers[end - 1], askers[end]))) {
                partitions.add(Arrays.copyOfRange(askers, start, end));
                start = end;
            }
        }
        return partitions;
    }
}
