package dev.fairmatch.examples;

import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.PayoutDispatcher;
import dev.fairmatch.settlement.PayoutGateway;
import dev.fairmatch.settlement.PayoutOutcome;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.TickReport;
import dev.fairmatch.settlement.store.SettlementStore;
import java.math.BigDecimal;
import java.time.LocalDate;

/** A sale and a refund, settled and paid. A lambda that prints stands in for the payout provider. */
public final class SaleToPayout {
    private SaleToPayout() {}

    public static void main(String[] args) throws InterruptedException {
        LocalDate today = LocalDate.of(2027, 1, 2);

        Settlement settlement = Settlement.builder(SettlementStore.inMemory(), new Capacity(100, 500))
                .policy(FairnessPolicy.fairShare())
                .feePercent(new BigDecimal("1.5"))
                .build();
        settlement.record(
                Item.sale("s1", "kiosk", Money.of("100.00", "USD"), today).withOrder("o1"));
        settlement.record(
                Item.refund("r1", "kiosk", Money.of("20.00", "USD"), today).withOrder("o1"));
        TickReport report = settlement.tick(today);

        PayoutGateway gateway = payout -> {
            System.out.println("Paying " + payout.amount() + " to " + payout.sellerId());
            return PayoutOutcome.PAID;
        };
        PayoutDispatcher dispatcher = PayoutDispatcher.builder(settlement, gateway)
                .maxCallsPerSecond(25)
                .build();
        dispatcher.dispatch();

        System.out.println(report.used() + " items settled, and " + report.passedOver() + " sellers passed over");
    }
}
