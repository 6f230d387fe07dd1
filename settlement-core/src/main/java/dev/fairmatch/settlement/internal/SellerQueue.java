package dev.fairmatch.settlement.internal;

import dev.fairmatch.settlement.store.Entry;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.WaitingSeller;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** One seller in memory: their record, and their due entries by id. */
final class SellerQueue {
    private static final Entry[] NONE = {};

    SellerRecord seller;

    /** Whether {@link MemoryQueues} lists it as waiting. */
    boolean listed;

    private Entry[] entries = NONE;
    private int head;
    private int end;

    /** False after an entry arrived out of order, until the next read. */
    private boolean sorted = true;

    /** Whether due dates rise with ids, so that the first entry is also the earliest. */
    private boolean inDateOrder = true;

    // Copied from the entries, so that a tick need not touch those of the sellers whom it passes over.
    private long lowestId;
    private long highestId;
    private LocalDate earliest = LocalDate.MAX;
    private LocalDate latest = LocalDate.MIN;

    SellerQueue(SellerRecord seller) {
        this.seller = seller;
    }

    int size() {
        return end - head;
    }

    void add(Entry entry) {
        if (end == entries.length) {
            entries = Arrays.copyOfRange(entries, head, head + 2 * size() + 2);
            end -= head;
            head = 0;
        }
        if (size() == 0) {
            sorted = true;
            inDateOrder = true;
            lowestId = entry.id();
            highestId = entry.id();
            earliest = entry.due();
            latest = entry.due();
        } else {
            sorted &= highestId < entry.id();
            inDateOrder &= sorted && !latest.isAfter(entry.due());
            lowestId = Math.min(lowestId, entry.id());
            highestId = Math.max(highestId, entry.id());
            earliest = entry.due().isBefore(earliest) ? entry.due() : earliest;
            latest = entry.due();
        }
        entries[end++] = entry;
    }

    long idAt(int place) {
        return place == 0 ? lowestId : due().get(place).id();
    }

    WaitingSeller summary() {
        return new WaitingSeller(seller, size(), lowestId, earliest);
    }

    void removeFirst(int count) {
        Arrays.fill(entries, head, head + count, null);
        head += count;
        if (size() > 0) {
            lowestId = entries[head].id();
            earliest = inDateOrder
                    ? entries[head].due()
                    : Collections.min(due(), Comparator.comparing(Entry::due)).due();
        }
    }

    List<Entry> removeAll() {
        List<Entry> removed = List.copyOf(due());
        removeFirst(size());
        return removed;
    }

    /** A view, lowest id first. */
    List<Entry> due() {
        if (!sorted) {
            Arrays.sort(entries, head, end, Comparator.comparingLong(Entry::id));
            sorted = true;
        }
        return Arrays.asList(entries).subList(head, end);
    }
}
