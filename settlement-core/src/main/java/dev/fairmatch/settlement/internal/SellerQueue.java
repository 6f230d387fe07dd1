package dev.fairmatch.settlement.internal;

import dev.fairmatch.settlement.store.Entry;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.WaitingSeller;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** One seller in memory: their record, and their due entries by id. */
final class SellerQueue {
    SellerRecord seller;

    /** Holds settled entries too, before {@link #head}, until they are half of it. */
    private List<Entry> entries = new ArrayList<>();

    private int head;
    /** False after an entry arrived out of order, until the next read. */
    private boolean sorted = true;
    /** Whether due dates rise with ids, so that the first entry is also the earliest. */
    private boolean inDateOrder = true;

    SellerQueue(SellerRecord seller) {
        this.seller = seller;
    }

    int size() {
        return entries.size() - head;
    }

    void add(Entry entry) {
        if (size() > 0) {
            Entry last = entries.get(entries.size() - 1);
            sorted &= last.id() < entry.id();
            inDateOrder &= sorted && !last.due().isAfter(entry.due());
        }
        entries.add(entry);
    }

    Entry get(int place) {
        sort();
        return entries.get(head + place);
    }

    List<Entry> first(int count) {
        return List.copyOf(due().subList(0, Math.min(count, size())));
    }

    WaitingSeller summary() {
        Entry first = get(0);
        LocalDate since = inDateOrder
                ? first.due()
                : Collections.min(due(), Comparator.comparing(Entry::due)).due();
        return new WaitingSeller(seller, size(), first.id(), since);
    }

    void removeFirst() {
        if (2 * ++head >= entries.size()) {
            entries = new ArrayList<>(due());
            head = 0;
            inDateOrder |= entries.size() < 2;
        }
    }

    /** Takes out the entries that are not yet due on a date. */
    List<Entry> removeDueAfter(LocalDate date) {
        List<Entry> later =
                due().stream().filter(entry -> entry.due().isAfter(date)).toList();
        due().removeIf(entry -> entry.due().isAfter(date));
        return later;
    }

    private List<Entry> due() {
        sort();
        return entries.subList(head, entries.size());
    }

    private void sort() {
        if (!sorted) {
            entries.subList(head, entries.size()).sort(Comparator.comparingLong(Entry::id));
            sorted = true;
        }
    }
}
