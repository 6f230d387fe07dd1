package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Order;
import dev.fairmatch.internal.Workers;
import dev.fairmatch.internal.vector.Askers;
import dev.fairmatch.internal.vector.Kernel;
import dev.fairmatch.internal.vector.Sieve;
import dev.fairmatch.internal.vector.Vectors;
import dev.fairmatch.matching.PairScores;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.VectorScorer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A {@link VectorScorer} prepared for one run: nothing but arrays of numbers. */
public final class VectorScores implements PairScores {
    private static final int MAX_DIMENSIONS = 2048;
    /** Keeps every sum of products far from the largest float. */
    private static final double MAX_VALUE = 1e15;

    private static final int FEW_PROFILES = 64;

    private final Vectors queries;
    private final Vectors keys;
    private final float[] biases;
    private final boolean hasSeparateKeys;
    private final double limit;
    private final double longestKey;
    private final double largestBias;
    private final int[] profiles;
    private final int profileCount;

    /**
     * What a scorer makes of each member.
     *
     * @param key null if it is the query
     */
    public record Form(
            Function<Participant, double[]> query,
            @Nullable Function<Participant, double[]> key,
            boolean unitLength,
            ToDoubleFunction<Participant> bias) {}

    private VectorScores(Vectors queries, Vectors keys, float[] biases, boolean hasSeparateKeys, double limit) {
        this.queries = queries;
        this.keys = keys;
        this.biases = biases;
        this.hasSeparateKeys = hasSeparateKeys;
        this.limit = limit;
        double longest = 0;
        double largest = 0;
        for (int member = 0; member < biases.length; member++) {
            longest = Math.max(longest, keys.length(member));
            largest = Math.max(largest, Math.abs(biases[member]));
        }
        this.longestKey = longest;
        this.largestBias = largest;
        this.profiles = findProfiles();
        this.profileCount = Arrays.stream(profiles).max().orElse(-1) + 1;
    }

    private VectorScores(VectorScores source, int[] order) {
        this.queries = source.queries.select(order);
        this.keys = source.hasSeparateKeys ? source.keys.select(order) : queries;
        this.biases = new float[order.length];
        this.profiles = Order.select(source.profiles, order);
        for (int member = 0; member < order.length; member++) {
            biases[member] = source.biases[order[member]];
        }
        this.hasSeparateKeys = source.hasSeparateKeys;
        this.limit = source.limit;
        this.profileCount = source.profileCount;
        this.longestKey = source.longestKey;
        this.largestBias = source.largestBias;
    }

    /**
     * With a separate key, a member's query is stored as half of {@code [query, key]} and their key as {@code [key,
     * query]}. One dot product is then the mean of both directions.
     */
    public static VectorScores prepare(String name, Form form, List<Participant> participants) {
        int count = participants.size();
        int size = 0;
        int dimensions = 1;
        float[] queries = {};
        float[] keys = {};
        float[] biases = new float[count];
        double[] unit = {};
        Function<Participant, double[]> keyOf = form.key();
        for (int member = 0; member < count; member++) {
            Participant participant = participants.get(member);
            try {
                double[] query = form.query().apply(participant);
                if (member == 0) {
                    size = query.length;
                    unit = new double[size];
                    dimensions = keyOf == null ? size : 2 * size;
                    queries = Vectors.allocate(count, dimensions);
                    keys = keyOf == null ? queries : Vectors.allocate(count, dimensions);
                }
                int start = member * dimensions;
                if (keyOf == null) {
                    store(
                            form.unitLength() && query.length == size ? Vectors.unit(query, unit) : query,
                            size,
                            1,
                            queries,
                            start);
                } else {
                    double[] key = keyOf.apply(participant);
                    store(query, size, 0.5, queries, start);
                    store(key, size, 0.5, queries, start + size);
                    store(key, size, 1, keys, start);
                    store(query, size, 1, keys, start + size);
                }
                biases[member] = (float) inRange(form.bias().applyAsDouble(participant));
            } catch (Exception e) {
                throw StageLabel.of("scorer", name).failure(participant, e);
            }
        }
        return new VectorScores(
                new Vectors(queries, dimensions),
                new Vectors(keys, dimensions),
                biases,
                keyOf != null,
                form.unitLength() ? 1 : Double.POSITIVE_INFINITY);
    }

    /** The one function that gives every final score. */
    @Override
    public double between(int a, int b) {
        double dot = queries.dot(a, keys, b);
        if (hasSeparateKeys) {
            // The two are sums of the same terms in another order, so they can differ by a rounding.
            dot = (dot + queries.dot(b, keys, a)) / 2;
        }
        double limited = dot > limit ? limit : dot < -limit ? -limit : dot;
        return limited + ((double) biases[a] + biases[b]);
    }

    /** One direction of a scorer that has a separate key. */
    double liking(int member, int candidate) {
        return 2 * queries.dot(member, keys, candidate, keys.dimensions() / 2);
    }

    VectorScores plus(double[] moreBiases) {
        float[] sums = new float[biases.length];
        for (int member = 0; member < sums.length; member++) {
            sums[member] = (float) (biases[member] + moreBiases[member]);
        }
        return new VectorScores(queries, keys, sums, hasSeparateKeys, limit);
    }

    /** The same scores for members who have been put in this order. */
    VectorScores reordered(int[] order) {
        return new VectorScores(this, order);
    }

    /** A number that only {@linkplain #areTwins twins} share. */
    public int profile(int member) {
        return profiles[member];
    }

    /** Whether so many share so few profiles that ties would cost a search more than scores do. */
    public boolean isMostlyTies() {
        return profileCount <= FEW_PROFILES && profileCount * FEW_PROFILES < profiles.length;
    }

    /** Whether two members are sure to score the same against everyone. */
    public boolean areTwins(int a, int b) {
        return profiles[a] == profiles[b];
    }

    /**
     * Whether a kernel's score for a pair serves both members, within either's {@link #margin}, and ties are few enough that
     * offering them across threads pays.
     */
    public boolean suitsTwoWayScreening() {
        return limit == 1 && largestBias == 0 && profileCount * 4L >= profiles.length;
    }

    public Sieve pack(Kernel kernel, int[] members, Workers workers) {
        return kernel.pack(keys, biases, members, workers);
    }

    /** Of everyone. It needs cosines, and gains nothing where most survivors are ties. */
    public Optional<Sieve> packCoarsely(Kernel kernel, Workers workers) {
        return suitsTwoWayScreening() ? kernel.packCoarsely(keys, workers) : Optional.empty();
    }

    /** What a kernel would give, to within the asker's {@link #margin}. */
    public float roughly(int asker, int candidate) {
        return queries.roughDot(asker, keys, candidate) + biases[candidate];
    }

    public Askers askers(int[] members) {
        return new Askers(queries, members);
    }

    /** How far a score that a kernel gives this asker can be from the final one, less the asker's own bias. */
    public double margin(int asker) {
        return Kernel.margin(
                keys.dimensions(), (limit == 1 ? longestKey : queries.length(asker)) * longestKey + 2 * largestBias);
    }

    /** Numbers the distinct profiles from 0. A member's twins are found through a table by hash. */
    private int[] findProfiles() {
        int[] profiles = new int[biases.length];
        int[] lastWithHash = new int[Integer.highestOneBit(biases.length + 1) * 2];
        for (int member = 0, count = 0; member < profiles.length; member++) {
            int hash = keys.hashOfRow(member) * 0x9E3779B1;
            int bucket = hash >>> Integer.numberOfLeadingZeros(lastWithHash.length - 1);
            // A collision may split a profile in two, which costs a little time and nothing else.
            int other = lastWithHash[bucket];
            boolean twins = other < member && biases[other] == biases[member] && keys.equalRows(other, member);
            profiles[member] = twins ? profiles[other] : count++;
            lastWithHash[bucket] = member;
        }
        return profiles;
    }

    private static void store(double[] vector, int size, double weight, float[] into, int start) {
        if (vector.length != size || size < 1 || size > MAX_DIMENSIONS) {
            throw new IllegalArgumentException("vectors must all have one length from 1 to " + MAX_DIMENSIONS
                    + "; the first had " + size + ", and this one " + vector.length);
        }
        for (int i = 0; i < size; i++) {
            into[start + i] = (float) (weight * inRange(vector[i]));
        }
    }

    private static double inRange(double value) {
        if (Math.abs(StageLabel.finite(value)) > MAX_VALUE) {
            throw new ArithmeticException("it returned " + value + ", which is beyond " + MAX_VALUE);
        }
        return value;
    }
}
