package dev.fairmatch.settlement.internal;

import dev.fairmatch.settlement.store.Entry;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.WaitingSeller;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every seller and unsettled entry in memory, arranged so that a tick costs what it settles and not what waits. */
final class MemoryQueues {
    private final Map<String, SellerQueue> sellers = new HashMap<>();
    /** Those with entries due by {@link #horizon}. */
    private final Set<SellerQueue> waiting = new LinkedHashSet<>();

    private final TreeMap<LocalDate, List<Entry>> notYetDue = new TreeMap<>();
    private LocalDate horizon = LocalDate.MIN;

    @Nullable
    SellerRecord seller(String id) {
        SellerQueue queue = sellers.get(id);
        return queue == null ? null : queue.seller;
    }

    void put(SellerRecord seller) {
        sellers.computeIfAbsent(seller.id(), id -> new SellerQueue(seller)).seller = seller;
    }

    /** Entries join their sellers' queues at the next read. */
    void add(Entry entry) {
        notYetDue.computeIfAbsent(entry.due(), date -> new ArrayList<>()).add(entry);
    }

    /** Removes the seller's first due entry, which this must be. */
    void settle(Entry entry) {
        SellerQueue queue = queueOf(entry.sellerId());
        queue.removeFirst();
        if (queue.size() == 0) {
            waiting.remove(queue);
        }
    }

    List<WaitingSeller> waiting(LocalDate date) {
        moveHorizon(date);
        return waiting.stream().map(SellerQueue::summary).toList();
    }

    List<Entry> firstDue(LocalDate date, String sellerId, int count) {
        moveHorizon(date);
        return queueOf(sellerId).first(count);
    }

    /** Merges the sellers' queues by id. */
    Map<String, Integer> oldest(LocalDate date, int count) {
        moveHorizon(date);
        List<Cursor> cursors = waiting.stream().map(Cursor::new).toList();
        PriorityQueue<Cursor> byNextId = new PriorityQueue<>(cursors);
        for (int left = count; left > 0 && !byNextId.isEmpty(); left--) {
            Cursor cursor = byNextId.remove();
            if (++cursor.taken < cursor.queue.size()) {
                cursor.nextId = cursor.queue.get(cursor.taken).id();
                byNextId.add(cursor);
            }
        }
        return cursors.stream()
                .filter(cursor -> cursor.taken > 0)
                .collect(Collectors.toMap(cursor -> cursor.queue.seller.id(), cursor -> cursor.taken));
    }

    private void moveHorizon(LocalDate date) {
        if (date.isBefore(horizon)) {
            waiting.forEach(queue -> queue.removeDueAfter(date).forEach(this::add));
            waiting.removeIf(queue -> queue.size() == 0);
        }
        horizon = date;
        while (!notYetDue.isEmpty() && !notYetDue.firstKey().isAfter(date)) {
            for (Entry entry : notYetDue.pollFirstEntry().getValue()) {
                SellerQueue queue = queueOf(entry.sellerId());
                if (queue.size() == 0) {
                    waiting.add(queue);
                }
                queue.add(entry);
            }
        }
    }

    private SellerQueue queueOf(String sellerId) {
        return Objects.requireNonNull(sellers.get(sellerId), sellerId);
    }

    private static final class Cursor implements Comparable<Cursor> {
        final SellerQueue queue;
        int taken;
        long nextId;

        Cursor(SellerQueue queue) {
            this.queue = queue;
            this.nextId = queue.get(0).id();
        }

        @Override
        public int compareTo(Cursor other) {
            return Long.compare(nextId, other.nextId);
        }
    }
}
