package dev.fairmatch.examples;

import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.TickLine;
import dev.fairmatch.settlement.store.SettlementStore;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One seller records 2,500 sales, and then another records 10. Who is settled when, under each policy? */
public final class BigAndSmallSeller {
    private BigAndSmallSeller() {}

    public static void main(String[] args) {
        LocalDate day = LocalDate.of(2027, 1, 2);
        for (FairnessPolicy policy : FairnessPolicy.builtIn()) {
            Settlement settlement = Settlement.builder(SettlementStore.inMemory(), new Capacity(2, 500))
                    .policy(policy)
                    .build();
            for (int sale = 1; sale <= 2510; sale++) {
                settlement.record(Item.sale("s" + sale, sale <= 2500 ? "Big" : "Small", Money.of("10.00", "USD"), day));
            }

            List<String> ticks = new ArrayList<>();
            for (int tick = 0; tick < 3; tick++) {
                List<TickLine> lines = settlement.tick(day.plusDays(tick)).lines();
                ticks.add(lines.stream()
                        .map(line -> line.sellerId() + " " + line.items())
                        .collect(Collectors.joining(", ")));
            }
            System.out.println(policy.name() + ": " + String.join(" | ", ticks));
        }
    }
}
