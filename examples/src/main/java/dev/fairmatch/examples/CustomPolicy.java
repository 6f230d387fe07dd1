package dev.fairmatch.examples;

import dev.fairmatch.settlement.Backlog;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Grant;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.replay.History;
import dev.fairmatch.settlement.replay.PolicyCost;
import dev.fairmatch.settlement.replay.Replay;
import dev.fairmatch.settlement.replay.ReplayResult;
import dev.fairmatch.settlement.replay.SellerSize;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A host's own policy, tried on past items before it is put to use. */
public final class CustomPolicy {
    private CustomPolicy() {}

    public static void main(String[] args) {
        FairnessPolicy smallestFirst = tick -> {
            List<Backlog> bySize = tick.backlogs().stream()
                    .sorted(Comparator.comparingInt(Backlog::items))
                    .toList();
            List<Grant> grants = new ArrayList<>();
            int left = tick.capacity().items();
            for (Backlog backlog : bySize) {
                int items = Math.min(left, backlog.items());
                grants.add(new Grant(backlog.sellerId(), items));
                left -= items;
            }
            return grants;
        };

        History.Builder history = History.builder();
        for (int id = 1; id <= 3000; id++) {
            String seller = id <= 2500 ? "giant" : "kiosk-" + id % 100;
            history.add(id, Item.sale("s" + id, seller, Money.of("10.00", "USD"), LocalDate.of(2027, 1, 2)));
        }

        Replay replay = Replay.of(history.build(), new Capacity(2, 250));
        ReplayResult before = replay.run(FairnessPolicy.id());
        ReplayResult after = replay.run(smallestFirst);
        PolicyCost cost = after.costsAgainst(before).get(0);

        System.out.println("Small sellers before: " + before.waitsBySize().get(SellerSize.SMALL));
        System.out.println("Small sellers after:  " + after.waitsBySize().get(SellerSize.SMALL));
        System.out.println("Days by which the giant finishes later: " + cost.daysLater());
    }
}
