package dev.fairmatch.settlement.replay;

import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.store.Entry;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Currency;

/** Follows one large seller's money in one currency. */
final class MoneyTally {
    private long items;
    private long total;
    private BigDecimal moneyDays = BigDecimal.ZERO;
    private LocalDate first = LocalDate.MAX;
    private LocalDate finished = LocalDate.MIN;

    void add(Entry entry, LocalDate settledOn) {
        items++;
        total += entry.net();
        moneyDays = moneyDays.add(BigDecimal.valueOf(entry.net())
                .multiply(BigDecimal.valueOf(ChronoUnit.DAYS.between(entry.due(), settledOn))));
        first = entry.due().isBefore(first) ? entry.due() : first;
        finished = settledOn;
    }

    LargeSeller result(String sellerId, Currency currency, long replayDays) {
        return new LargeSeller(
                sellerId,
                items,
                finished,
                perDay(BigDecimal.valueOf(total), ChronoUnit.DAYS.between(first, finished) + 1, currency),
                perDay(moneyDays, replayDays, currency));
    }

    private static Money perDay(BigDecimal minorUnits, long days, Currency currency) {
        return new Money(
                minorUnits
                        .divide(BigDecimal.valueOf(days), 0, RoundingMode.HALF_UP)
                        .longValueExact(),
                currency);
    }
}
