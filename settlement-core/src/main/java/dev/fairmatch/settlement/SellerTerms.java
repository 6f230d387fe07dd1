package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.Require;
import java.util.Currency;
import java.util.HashMap;
import java.util.Map;

/**
 * How one seller is treated.
 *
 * @param weight their share under {@link FairnessPolicy#fairShare}, from 0.000001 to 1,000,000
 * @param minimumPayouts in each currency, the least that is worth paying out
 * @param delayDays how long after its date an item falls due, up to 3,650; fixed for each item as it is recorded
 */
public record SellerTerms(SellerStatus status, double weight, Map<Currency, Money> minimumPayouts, int delayDays) {
    /** Active, with weight 1, no minimum and no delay. */
    public static final SellerTerms STANDARD = new SellerTerms(SellerStatus.ACTIVE, 1, Map.of(), 0);

    public SellerTerms {
        Require.present(status, "status");
        Require.weight(weight);
        Require.between(0, 3650, delayDays, "delayDays");
        minimumPayouts = Map.copyOf(minimumPayouts);
        minimumPayouts.forEach((currency, minimum) -> {
            if (minimum.minorUnits() < 0 || !minimum.currency().equals(currency)) {
                throw new IllegalArgumentException("the minimum payout in " + currency + " cannot be " + minimum);
            }
        });
    }

    public SellerTerms withStatus(SellerStatus status) {
        return new SellerTerms(status, weight, minimumPayouts, delayDays);
    }

    public SellerTerms withWeight(double weight) {
        return new SellerTerms(status, weight, minimumPayouts, delayDays);
    }

    /** Sets the minimum for that amount's currency. */
    public SellerTerms withMinimumPayout(Money minimum) {
        Map<Currency, Money> minimums = new HashMap<>(minimumPayouts);
        minimums.put(minimum.currency(), minimum);
        return new SellerTerms(status, weight, minimums, delayDays);
    }

    public SellerTerms withDelayDays(int delayDays) {
        return new SellerTerms(status, weight, minimumPayouts, delayDays);
    }
}
