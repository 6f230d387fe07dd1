package dev.fairmatch.settlement.internal;

import dev.fairmatch.settlement.Grant;
import dev.fairmatch.settlement.store.Entry;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.WaitingSeller;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every seller and unsettled entry in memory, arranged so that a tick costs what it settles and not what waits. */
final class MemoryQueues {
    private final Map<String, SellerQueue> sellers = new HashMap<>();

    /** Those with entries due by {@link #horizon} and, until the next read, some who have run out. */
    private final List<SellerQueue> waiting = new ArrayList<>();

    private final TreeMap<LocalDate, List<Entry>> notYetDue = new TreeMap<>();
    private LocalDate horizon = LocalDate.MIN;

    @Nullable
    SellerRecord seller(String id) {
        SellerQueue queue = sellers.get(id);
        return queue == null ? null : queue.seller;
    }

    void put(SellerRecord seller) {
        SellerQueue queue = sellers.get(seller.id());
        if (queue == null) {
            sellers.put(seller.id(), new SellerQueue(seller));
        } else {
            queue.seller = seller;
        }
    }

    /** Entries join their sellers' queues at the next read. */
    void add(Entry entry) {
        notYetDue.computeIfAbsent(entry.due(), date -> new ArrayList<>()).add(entry);
    }

    /** Removes entries that {@link #firstDue} gave. */
    void settle(List<Entry> entries) {
        int start = 0;
        for (int end = 1; end <= entries.size(); end++) {
            String sellerId = entries.get(start).sellerId();
            if (end == entries.size() || !entries.get(end).sellerId().equals(sellerId)) {
                queueOf(sellerId).removeFirst(end - start);
                start = end;
            }
        }
    }

    List<WaitingSeller> waiting(LocalDate date) {
        return queuesOn(date).stream().map(SellerQueue::summary).toList();
    }

    List<Entry> firstDue(LocalDate date, List<Grant> grants) {
        moveHorizon(date);
        List<Entry> entries = new ArrayList<>();
        for (Grant grant : grants) {
            List<Entry> due = queueOf(grant.sellerId()).due();
            for (int i = 0; i < Math.min(grant.items(), due.size()); i++) {
                entries.add(due.get(i));
            }
        }
        return entries;
    }

    /** Merges the sellers' queues by id. */
    Map<String, Integer> oldest(LocalDate date, int count) {
        List<SellerQueue> queues = queuesOn(date);
        // Whoever is not among the first so many by lowest id cannot have any.
        long[] lowestIds =
                queues.stream().mapToLong(queue -> queue.idAt(0)).sorted().toArray();
        long bar = count < lowestIds.length ? lowestIds[count] : Long.MAX_VALUE;
        List<Cursor> cursors = queues.stream()
                .filter(queue -> queue.idAt(0) < bar)
                .map(Cursor::new)
                .toList();
        PriorityQueue<Cursor> byNextId = new PriorityQueue<>(cursors);
        for (int left = count; left > 0 && !byNextId.isEmpty(); left--) {
            Cursor cursor = byNextId.remove();
            if (++cursor.taken < cursor.queue.size()) {
                cursor.nextId = cursor.queue.idAt(cursor.taken);
                byNextId.add(cursor);
            }
        }
        return cursors.stream()
                .filter(cursor -> cursor.taken > 0)
                .collect(Collectors.toMap(cursor -> cursor.queue.seller.id(), cursor -> cursor.taken));
    }

    private List<SellerQueue> queuesOn(LocalDate date) {
        moveHorizon(date);
        waiting.removeIf(queue -> {
            queue.listed = queue.size() > 0;
            return !queue.listed;
        });
        return waiting;
    }

    private void moveHorizon(LocalDate date) {
        if (date.isBefore(horizon)) {
            waiting.forEach(queue -> queue.removeAll().forEach(this::add));
        }
        horizon = date;
        while (!notYetDue.isEmpty() && !notYetDue.firstKey().isAfter(date)) {
            for (Entry entry : notYetDue.pollFirstEntry().getValue()) {
                SellerQueue queue = queueOf(entry.sellerId());
                if (!queue.listed) {
                    queue.listed = true;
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
            this.nextId = queue.idAt(0);
        }

        @Override
        public int compareTo(Cursor other) {
            return Long.compare(nextId, other.nextId);
        }
    }
}
