package dev.fairmatch.matching.internal;

import dev.fairmatch.matching.internal.search.Everyone;
import dev.fairmatch.matching.internal.search.Search;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A run's members, cut into ranges of indexes that have about as many pairs to score each.
 *
 * <p>A partition's result is the run's digest, the partition's number, each member's list with its length in front, and a
 * checksum.
 */
public final class Partitions {
    private static final int HEADER_BYTES = Long.BYTES + Integer.BYTES;

    private final Run run;

    private final int depth;
    private final int[] starts;
    private final long digest;

    /** Left until a partition is scored, which a node that only allocates never does. */
    private @Nullable Everyone everyone;

    public Partitions(Run run, int count) {
        this.run = run;
        Snapshot snapshot = run.fitted();
        this.depth = run.depth();

        this.starts = cut(run.search().candidateCounts(), count);
        this.digest = snapshot.digest(run.fingerprint() + "; partitions " + count);
    }

    public int count() {
        return starts.length - 1;
    }

    public String fingerprint() {
        return HexFormat.of().toHexDigits(digest);
    }

    /** The same run, for the calling thread. */
    public Run resume() {
        return run.resume();
    }

    public byte[] score(int partition) {
        Search search = resume().search();
        int[][] lists = search.shortlists(everyone(search), starts[partition], starts[partition + 1]);
        int numbers = Arrays.stream(lists).mapToInt(list -> 1 + list.length).reduce(1, Math::addExact);
        ByteBuffer result = ByteBuffer.allocate(Math.addExact(HEADER_BYTES, Math.multiplyExact(numbers, Integer.BYTES)))
                .putLong(digest)
                .putInt(partition);
        for (int[] list : lists) {
            result.putInt(list.length);
            for (int candidate : list) {
                result.putInt(candidate);
            }
        }
        return result.putInt(checksum(result.array())).array();
    }

    /** Everyone's shortlists. */
    public int[][] merge(Iterable<byte[]> results) {
        int[][] lists = new int[starts[count()]][];
        BitSet merged = new BitSet();
        for (byte[] bytes : results) {
            ByteBuffer result = verified(bytes);
            int partition = result.getInt();
            for (int member = starts[partition]; member < starts[partition + 1]; member++) {
                lists[member] = new int[result.getInt()];
                Arrays.setAll(lists[member], place -> result.getInt());
            }
            merged.set(partition);
        }
        if (merged.cardinality() < count()) {
            throw new IllegalArgumentException(
                    "partition " + merged.nextClearBit(0) + " of " + count() + " is missing");
        }
        return lists;
    }

    private synchronized Everyone everyone(Search search) {
        if (everyone == null) {
            everyone = search.everyone(depth);
        }
        return everyone;
    }

    private ByteBuffer verified(byte[] bytes) {
        ByteBuffer result = ByteBuffer.wrap(bytes);
        if (bytes.length < HEADER_BYTES + Integer.BYTES
                || result.getInt(bytes.length - Integer.BYTES) != checksum(bytes)) {
            throw new IllegalArgumentException("a partition's result is damaged");
        }
        if (result.getLong() != digest) {
            throw new IllegalArgumentException("partition " + result.getInt()
                    + " was scored for another run: the members, the date or the settings differ");
        }
        return result;
    }

    private static int checksum(byte[] result) {
        CRC32C checksum = new CRC32C();
        checksum.update(result, 0, result.length - Integer.BYTES);
        return (int) checksum.getValue();
    }

    static int[] cut(int[] candidateCounts, int count) {
        // A member with no candidates still costs something.
        double total = Arrays.stream(candidateCounts).asLongStream().sum() + candidateCounts.length;
        int[] starts = new int[count + 1];
        long passed = 0;
        int member = 0;
        for (int partition = 1; partition < count; partition++) {
            while (passed < total * partition / count) {
                passed += candidateCounts[member++] + 1;
            }
            starts[partition] = member;
        }
        starts[count] = candidateCounts.length;
        return starts;
    }
}
