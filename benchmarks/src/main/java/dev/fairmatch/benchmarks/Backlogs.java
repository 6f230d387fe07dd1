package dev.fairmatch.benchmarks;

import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Money;
import java.time.LocalDate;
import java.util.Currency;
import java.util.Random;

/** Made-up sales for the settlement benchmarks. */
public final class Backlogs {
    public static final LocalDate FIRST_DAY = LocalDate.of(2027, 1, 1);

    private Backlogs() {}

    /** Every seller has one sale. The rest are skewed, so that the largest tenth of sellers has over half. */
    public static Item sale(int number, int sellers, int day, Random random) {
        int seller = number < sellers ? number : (int) (sellers * Math.pow(random.nextDouble(), 4));
        return Item.sale(
                Integer.toString(number),
                "seller-" + seller,
                new Money(100 + random.nextInt(20_000), Currency.getInstance("USD")),
                FIRST_DAY.plusDays(day));
    }
}
