package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Order;
import dev.fairmatch.matching.GroupFilter;
import dev.fairmatch.matching.Participant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A {@link GroupFilter}'s answers for one run: each member's wish and kind as numbers, and which wish takes which. */
public final class GroupTable {
    /** Marks a filter whose members each wish for their own kind. It needs no table of answers, so it may have any number of kinds. */
    public static final BiPredicate<String, String> SAME = String::equals;

    private static final long MAX_ANSWERS = 1 << 26;

    private final int[] wishes;
    private final int[] kinds;
    /** For each wish, a bit per kind. Empty if each wish accepts just the kind of its own number. */
    private final long[] accepted;

    private final int wordsPerWish;

    private GroupTable(int[] wishes, int[] kinds, long[] accepted, int wordsPerWish) {
        this.wishes = wishes;
        this.kinds = kinds;
        this.accepted = accepted;
        this.wordsPerWish = wordsPerWish;
    }

    /** Empty if the filter has too many wishes and kinds for a table. */
    @SuppressWarnings("ReferenceEquality") // Functions can only be told by identity.
    static <W, K extends Comparable<? super K>> Optional<GroupTable> of(
            GroupFilter<W, K> filter, StageLabel label, List<Participant> participants) {
        if (filter.accepts() == SAME && filter.wish() == filter.kind()) {
            Values<K> kinds =
                    new Values<>(member -> filter.kind().apply(participants.get(member)), label, participants);
            int count = kinds.sort(Comparator.comparing(kinds.distinct::get)).length;
            return Optional.of(new GroupTable(kinds.numbers, kinds.numbers, new long[0], count / Long.SIZE + 1));
        }
        return of(
                member -> filter.wish().apply(participants.get(member)),
                member -> filter.kind().apply(participants.get(member)),
                filter.accepts(),
                label,
                participants);
    }

    static <W, K extends Comparable<? super K>> Optional<GroupTable> of(
            IntFunction<W> wishOf,
            IntFunction<K> kindOf,
            BiPredicate<W, K> accepts,
            StageLabel label,
            List<Participant> participants) {
        Values<W> wishes = new Values<>(wishOf, label, participants);
        Values<K> kinds = new Values<>(kindOf, label, participants);
        if ((long) wishes.distinct.size() * kinds.distinct.size() > MAX_ANSWERS) {
            return Optional.empty();
        }
        int[] kindOrder = kinds.sort(Comparator.comparing(kinds.distinct::get));
        BitSet[] answers = new BitSet[wishes.distinct.size()];
        Arrays.setAll(answers, wish -> {
            BitSet row = new BitSet(kindOrder.length);
            for (int rank = 0; rank < kindOrder.length; rank++) {
                int kind = kindOrder[rank];
                try {
                    row.set(rank, accepts.test(wishes.distinct.get(wish), kinds.distinct.get(kind)));
                } catch (Exception e) {
                    throw label.failure(wishes.holders.get(wish), kinds.holders.get(kind), e);
                }
            }
            return row;
        });
        // Like wishes go side by side, so that those who accept any one kind form a few long runs.
        int[] wishOrder = wishes.sort(Comparator.<Integer>comparingInt(wish -> answers[wish].nextSetBit(0))
                .thenComparingInt(wish -> answers[wish].length()));
        int words = kindOrder.length / Long.SIZE + 1;
        long[] accepted = Arrays.stream(wishOrder)
                .mapToObj(wish -> Arrays.copyOf(answers[wish].toLongArray(), words))
                .flatMapToLong(Arrays::stream)
                .toArray();
        return Optional.of(new GroupTable(wishes.numbers, kinds.numbers, accepted, words));
    }

    /** The same table for members who have been put in this order. */
    GroupTable reordered(int[] order) {
        return new GroupTable(Order.select(wishes, order), Order.select(kinds, order), accepted, wordsPerWish);
    }

    public int wish(int member) {
        return wishes[member];
    }

    public int kind(int member) {
        return kinds[member];
    }

    public boolean accepts(int member, int candidate) {
        return answer(member, candidate) != 0;
    }

    /** The labels of those members who accept a candidate. */
    public int[] accepting(int candidate, int[] members, int[] labels) {
        int[] kept = new int[members.length];
        int count = 0;
        for (int i = 0; i < members.length; i++) {
            kept[count] = labels[i];
            count += answer(members[i], candidate);
        }
        return Arrays.copyOf(kept, count);
    }

    /** Copies those of the first {@code count} candidates whom a member accepts, in place if need be, and counts them. */
    public int copyAccepted(int member, int[] candidates, int count, int[] into) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int candidate = candidates[i];
            into[kept] = candidate;
            kept += answer(member, candidate);
        }
        return kept;
    }

    /** 1 or 0, since a branch on it would often be guessed wrong. */
    private int answer(int member, int candidate) {
        int kind = kinds[candidate];
        if (accepted.length == 0) {
            return ((wishes[member] ^ kind) - 1) >>> 31;
        }
        return (int) (accepted[wishes[member] * wordsPerWish + (kind >>> 6)] >>> kind) & 1;
    }

    /** Tests whether any of these members accepts a candidate. */
    public IntPredicate acceptedByAny(int[] members) {
        long[] union = new long[wordsPerWish];
        for (int member : members) {
            int wish = wishes[member];
            if (accepted.length == 0) {
                union[wish >>> 6] |= 1L << wish;
            } else {
                for (int word = 0; word < union.length; word++) {
                    union[word] |= accepted[wish * wordsPerWish + word];
                }
            }
        }
        return candidate -> (union[kinds[candidate] >>> 6] >>> kinds[candidate] & 1) != 0;
    }

    /** The distinct values of a function of members, each with the first member who has it. */
    private static final class Values<V> {
        final List<V> distinct = new ArrayList<>();
        final List<Participant> holders = new ArrayList<>();
        final int[] numbers;

        Values(IntFunction<V> function, StageLabel label, List<Participant> participants) {
            Map<V, Integer> known = new HashMap<>();
            numbers = new int[participants.size()];
            for (int member = 0; member < numbers.length; member++) {
                Participant participant = participants.get(member);
                V value;
                try {
                    value = Objects.requireNonNull(function.apply(member), "it returned null");
                } catch (Exception e) {
                    throw label.failure(participant, e);
                }
                Integer number = known.get(value);
                if (number == null) {
                    number = distinct.size();
                    known.put(value, number);
                    distinct.add(value);
                    holders.add(participant);
                }
                numbers[member] = number;
            }
        }

        /** Gives each member their value's rank in place of its number, and returns the numbers by rank. */
        int[] sort(Comparator<Integer> comparator) {
            int[] order = IntStream.range(0, distinct.size())
                    .boxed()
                    .sorted(comparator)
                    .mapToInt(n -> n)
                    .toArray();
            int[] ranks = Order.inverse(order);
            Arrays.setAll(numbers, member -> ranks[numbers[member]]);
            return order;
        }
    }
}
