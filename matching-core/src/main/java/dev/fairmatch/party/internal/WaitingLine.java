package dev.fairmatch.party.internal;

import dev.fairmatch.party.Ticket;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who waits under each join number, with a Fenwick tree over words of 64 numbers to count and find them in log time. */
final class WaitingLine {
    private @Nullable String[] people = new String[Long.SIZE];
    private long[] words = new long[1];
    private int[] tree = new int[2];

    void add(Ticket ticket) {
        int number = Math.toIntExact(ticket.joinNumber());
        while (number >= people.length) {
            people = Arrays.copyOf(people, Math.multiplyExact(2, people.length));
            words = Arrays.copyOf(words, 2 * words.length);
            tree = Arrays.copyOf(tree, words.length + 1);
            tree[words.length] = tree[words.length / 2];
        }
        set(number, ticket.person(), 1);
    }

    void remove(Ticket ticket) {
        set((int) ticket.joinNumber(), null, -1);
    }

    /** How many have this number or a lower one. */
    int countUpTo(long number) {
        int last = (int) Math.min(number, people.length - 1L);
        int count = Long.bitCount(words[last / Long.SIZE] << (Long.SIZE - 1 - last % Long.SIZE));
        for (int node = last / Long.SIZE; node > 0; node -= node & -node) {
            count += tree[node];
        }
        return count;
    }

    List<Ticket> after(long number, int limit) {
        int before = countUpTo(number);
        return IntStream.rangeClosed(before + 1, Math.min(before + limit, tree[words.length]))
                .mapToObj(this::at)
                .toList();
    }

    private Ticket at(int position) {
        int word = 0;
        int left = position;
        for (int step = words.length / 2; step > 0; step /= 2) {
            if (tree[word + step] < left) {
                word += step;
                left -= tree[word];
            }
        }
        long bits = words[word];
        for (; left > 1; left--) {
            bits &= bits - 1;
        }
        int number = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        return new Ticket(Objects.requireNonNull(people[number]), number);
    }

    private void set(int number, @Nullable String person, int change) {
        people[number] = person;
        words[number / Long.SIZE] ^= 1L << number;
        for (int node = number / Long.SIZE + 1; node < tree.length; node += node & -node) {
            tree[node] += change;
        }
    }
}
