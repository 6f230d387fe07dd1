package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.Participant;
import java.time.LocalDate;
import java.util.List;

/** Seeded hashes of members and pairs. They change with the date, so no tie favours one member day after day. */
public final class Ties {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private final long[] hashes;

    /** Each participant has the index that is at their place in {@code indexes}. */
    Ties(List<Participant> participants, int[] indexes, long seed, LocalDate date, Workers workers) {
        long salt = mix(mix(seed + GOLDEN_GAMMA) + date.toEpochDay());
        long[] hashes = new long[indexes.length];
        workers.forEachItem(
                hashes.length,
                place -> hashes[indexes[place]] =
                        hash(salt, participants.get(place).id()));
        this.hashes = hashes;
    }

    public int ofMember(int member) {
        return Long.hashCode(hashes[member]);
    }

    /** Of two pairs that otherwise tie, the one with the higher hash comes first. */
    public long ofPair(int a, int b) {
        return mix(hashes[a] + hashes[b]);
    }

    /** Whether a member's tie between two candidates goes to the first. Strict even if two hashes collide. */
    public boolean favours(int member, int first, int second) {
        long firstHash = ofPair(member, first);
        long secondHash = ofPair(member, second);
        return firstHash > secondHash || (firstHash == secondHash && first < second);
    }

    /** The next place in {@code [from, to)} of a candidate to whom a tie with the holder may go, or else {@code to}. */
    public int nextRival(int member, int holder, int[] candidates, int from, int to) {
        long bar = ofPair(member, holder);
        for (int at = from; at < to; at++) {
            if (ofPair(member, candidates[at]) >= bar) {
                return at;
            }
        }
        return to;
    }

    /** Uniform in {@code [0, 1)}, and unrelated to how the pair's ties go. */
    public double luck(int a, int b) {
        return (mix(ofPair(a, b) + GOLDEN_GAMMA) >>> 11) * 0x1p-53;
    }

    static long hash(long salt, String id) {
        long hash = salt;
        for (int i = 0; i < id.length(); i++) {
            hash = mix(hash + GOLDEN_GAMMA + id.charAt(i));
        }
        return hash;
    }

    /** The SplitMix64 finaliser. */
    static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
