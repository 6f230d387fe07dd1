package dev.fairmatch.settlement;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** One seller's books, kept the plainest way: lists, added up afresh whenever asked. The fee is 1.5%. */
final class ReferenceBooks {
    record Line(Item item, long fee, LocalDate due) {
        long net() {
            return (item.kind() == ItemKind.REFUND ? -1 : 1) * item.amount().minorUnits() - fee;
        }
    }

    final List<Line> waiting = new ArrayList<>();
    final List<Line> settled = new ArrayList<>();
    SellerTerms terms = SellerTerms.STANDARD;

    void record(Item item) {
        waiting.add(new Line(item, fee(item), item.date().plusDays(terms.delayDays())));
    }

    List<Line> due(LocalDate date) {
        return waiting.stream().filter(line -> !line.due().isAfter(date)).toList();
    }

    List<Line> settle(LocalDate date, int count) {
        List<Line> lines = due(date).subList(0, count);
        waiting.removeAll(lines);
        settled.addAll(lines);
        return lines;
    }

    long earned(Currency currency) {
        return in(currency, settled).mapToLong(Line::net).sum();
    }

    long payable(Currency currency, long paidOut) {
        long free = earned(currency)
                - paidOut
                + in(currency, waiting)
                        .mapToLong(Line::net)
                        .filter(net -> net < 0)
                        .sum();
        long minimum = terms.minimumPayouts()
                .getOrDefault(currency, new Money(1, currency))
                .minorUnits();
        return terms.status() == SellerStatus.ACTIVE && free >= minimum ? free : 0;
    }

    static Stream<Line> in(Currency currency, List<Line> lines) {
        return lines.stream().filter(line -> line.item().amount().currency().equals(currency));
    }

    private long fee(Item item) {
        long amount = item.amount().minorUnits();
        if (item.kind() != ItemKind.REFUND) {
            return item.kind() == ItemKind.SALE ? (amount * 15 + 500) / 1000 : 0;
        }
        List<Line> order = Stream.concat(
                        in(item.amount().currency(), settled), in(item.amount().currency(), waiting))
                .filter(line -> Objects.equals(line.item().order(), item.order()))
                .toList();
        long sold = sum(order, ItemKind.SALE, line -> line.item().amount().minorUnits());
        long charged = sum(order, ItemKind.SALE, Line::fee);
        long refunded = Math.min(
                sold,
                amount
                        + sum(
                                order,
                                ItemKind.REFUND,
                                line -> line.item().amount().minorUnits()));
        return sold == 0 ? 0 : -((2 * charged * refunded + sold) / (2 * sold) + sum(order, ItemKind.REFUND, Line::fee));
    }

    static long sum(List<Line> lines, ItemKind kind, ToLongFunction<Line> value) {
        return lines.stream()
                .filter(line -> line.item().kind() == kind)
                .mapToLong(value)
                .sum();
    }
}
