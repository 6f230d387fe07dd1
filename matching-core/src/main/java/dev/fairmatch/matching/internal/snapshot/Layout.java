package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Order;
import dev.fairmatch.matching.Participant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives each participant an index: by kind (gender and age, say), then by wish, then by traits. So whoever a member may
 * meet lies in a few long runs of indexes, and members with equal traits are neighbours.
 */
final class Layout {
    /** For each index, the participant's place in the order of ids. */
    final int[] order;

    final GroupTable[] tables;
    final Filters.Pairwise[] pairwise;
    final List<Filters.Pairwise> allFilters;
    final @Nullable Reach reach;

    Layout(List<Participant> inIdOrder, Rules rules) {
        Filters filters = new Filters(rules.filters(), inIdOrder);
        int[] order = sort(inIdOrder, filters.tables);
        this.order = order;
        this.tables =
                filters.tables.stream().map(table -> table.reordered(order)).toArray(GroupTable[]::new);
        this.pairwise = filters.pairwise.toArray(Filters.Pairwise[]::new);
        this.allFilters = filters.all;
        this.reach = filters.reach.map(present -> present.reordered(order)).orElse(null);
    }

    private static int[] sort(List<Participant> participants, List<GroupTable> tables) {
        int[] order = Order.by(
                Order.upTo(participants.size()),
                member -> participants.get(member).traits().hashCode());
        for (int i = tables.size() - 1; i >= 0; i--) {
            order = Order.by(order, tables.get(i)::wish);
        }
        for (int i = tables.size() - 1; i >= 0; i--) {
            order = Order.by(order, tables.get(i)::kind);
        }
        return order;
    }
}
