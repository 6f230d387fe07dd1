package dev.fairmatch.settlement;

import dev.fairmatch.settlement.store.Account;
import dev.fairmatch.settlement.store.Changes;
import dev.fairmatch.settlement.store.Entry;
import dev.fairmatch.settlement.store.SellerRecord;
import dev.fairmatch.settlement.store.StoreReader;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Works out one tick: who is served, where everyone then stands in the turn order, and what is paid. */
final class Tick {
    private final TickId id;
    private final PayoutRules payoutRules;
    private final Changes changes;
    private final List<TickLine> lines = new ArrayList<>();

    Tick(TickId id, PayoutRules payoutRules, Changes changes) {
        this.id = id;
        this.payoutRules = payoutRules;
        this.changes = changes;
    }

    TickReport run(StoreReader reader, Capacity capacity, FairnessPolicy policy) {
        TurnOrder order = new TurnOrder(reader, id.date(), capacity);
        List<Grant> grants = order.grantsBy(policy);
        List<Entry> entries = reader.firstDue(
                id.date(), grants.stream().filter(grant -> grant.items() > 0).toList());
        int granted = grants.stream().mapToInt(Grant::items).sum();
        if (entries.size() != granted) {
            throw new IllegalStateException("the store gave " + entries.size() + " of the " + granted + " due items");
        }
        changes.settled().addAll(entries);
        Map<String, SellerRecord> toReview = new HashMap<>();
        reader.sellersToReview().forEach(seller -> toReview.put(seller.id(), seller));

        long[] turns = nextTurns(order, grants);
        for (int i = 0, next = 0; i < turns.length; i++) {
            Grant grant = grants.get(i);
            TurnOrder.Place place = order.place(i);
            double fraction = turns[i] == SellerRecord.NO_TURN ? 0 : grant.fraction();
            if (grant.items() > 0 || toReview.containsKey(grant.sellerId())) {
                toReview.remove(grant.sellerId());
                settle(place.seller().withTurn(turns[i], fraction), entries.subList(next, next + grant.items()));
                next += grant.items();
            } else if (turns[i] != place.turn() || fraction != place.backlog().fraction()) {
                changes.sellers().add(place.seller().withTurn(turns[i], fraction));
            }
        }
        toReview.values().forEach(seller -> settle(seller, List.of()));
        TickReport report = report(order, grants, granted);
        changes.ticks().add(report);
        return report;
    }

    /** Those passed over keep their places, with newcomers behind them. Then come those served who still have items. */
    private static long[] nextTurns(TurnOrder order, List<Grant> grants) {
        long[] turns = new long[grants.size()];
        long last = 0;
        for (int i = 0; i < turns.length; i++) {
            long turn = order.place(i).turn();
            last = turn == SellerRecord.NO_TURN ? last + 1 : turn;
            turns[i] = last;
        }
        for (int i = 0; i < turns.length; i++) {
            if (grants.get(i).items() > 0) {
                turns[i] = grants.get(i).items() < order.backlogs().get(i).items() ? ++last : SellerRecord.NO_TURN;
            }
        }
        return turns;
    }

    private void settle(SellerRecord seller, List<Entry> entries) {
        SellerRecord settled = seller.withReview(false);
        for (Account before : seller.accounts()) {
            Account after = before;
            int items = 0;
            for (Entry entry : entries) {
                if (entry.currency().equals(before.currency())) {
                    after = after.settled(entry);
                    items++;
                }
            }
            long payout = payoutRules.payable(after, seller.terms());
            if (payout > 0) {
                after = after.paidOut(payout);
                changes.payouts().add(payoutRules.payout(id, seller.id(), after.money(payout)));
            }
            if (items > 0 || payout > 0) {
                settled = settled.with(after);
                lines.add(new TickLine(
                        seller.id(),
                        items,
                        after.money(after.sales() - before.sales()),
                        after.money(after.refunds() - before.refunds()),
                        after.money(after.adjustments() - before.adjustments()),
                        after.money(after.fees() - before.fees()),
                        after.money(payout),
                        after.money(after.balance())));
            }
        }
        changes.sellers().add(settled);
    }

    private TickReport report(TurnOrder order, List<Grant> grants, int used) {
        List<Backlog> backlogs = order.backlogs();
        List<Backlog> passedOver = IntStream.range(0, grants.size())
                .filter(i -> grants.get(i).items() == 0)
                .mapToObj(backlogs::get)
                .toList();

        long waited = backlogs.stream().mapToLong(Backlog::items).sum();
        // The sort is stable, and each seller's accounts are already in order.
        lines.sort(Comparator.comparing(TickLine::sellerId));
        return new TickReport(
                id,
                order.capacity().items(),
                used,
                waited - used,
                backlogs.size() - passedOver.size(),
                passedOver.size(),
                longestWait(backlogs),
                longestWait(passedOver),
                lines);
    }

    private Optional<Wait> longestWait(List<Backlog> backlogs) {
        return backlogs.stream()
                .min(Comparator.comparing(Backlog::since))
                .map(backlog -> new Wait(backlog.sellerId(), ChronoUnit.DAYS.between(backlog.since(), id.date())));
    }
}
