package dev.fairmatch.settlement;

import dev.fairmatch.settlement.internal.Require;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A sale, refund or adjustment that is to be settled. Texts have 1 to 256 characters.
 *
 * @param key the host's own name for it, unique within its kind
 * @param amount negative only for an adjustment
 * @param date its business date; no tick of an earlier date settles it
 * @param order ties refunds to the sales, of the same seller and currency, whose fee they return
 * @param fee charged in place of the rate or, for a refund, returned in place of the proportion
 */
public record Item(
        ItemKind kind,
        String key,
        String sellerId,
        Money amount,
        LocalDate date,
        @Nullable String order,
        @Nullable Money fee) {
    /** What identifies an item. */
    public record Id(ItemKind kind, String key) {
        @Override
        public String toString() {
            return kind + " " + key;
        }
    }

    public Item {
        Require.present(kind, "kind");
        Require.text(key, "key");
        Require.text(sellerId, "sellerId");
        Require.date(date, "date");
        if (Require.present(amount, "amount").minorUnits() < 0 && kind != ItemKind.ADJUSTMENT) {
            throw new IllegalArgumentException(
                    "only an adjustment may be negative, but " + kind + " " + key + " is " + amount);
        }
        if (order != null) {
            Require.text(order, "order");
        }
        if (fee != null && amount.inSameCurrency(fee) < 0) {
            throw new IllegalArgumentException(
                    "a fee must not be negative, but that of " + kind + " " + key + " is " + fee);
        }
        if (fee != null && kind == ItemKind.REFUND && fee.minorUnits() > amount.minorUnits()) {
            throw new IllegalArgumentException("refund " + key + " of " + amount + " cannot return a fee of " + fee);
        }
    }

    public static Item sale(String key, String sellerId, Money amount, LocalDate date) {
        return new Item(ItemKind.SALE, key, sellerId, amount, date, null, null);
    }

    public static Item refund(String key, String sellerId, Money amount, LocalDate date) {
        return new Item(ItemKind.REFUND, key, sellerId, amount, date, null, null);
    }

    public static Item adjustment(String key, String sellerId, Money amount, LocalDate date) {
        return new Item(ItemKind.ADJUSTMENT, key, sellerId, amount, date, null, null);
    }

    public Item withOrder(String order) {
        return new Item(kind, key, sellerId, amount, date, Require.present(order, "order"), fee);
    }

    public Item withFee(Money fee) {
        return new Item(kind, key, sellerId, amount, date, order, Require.present(fee, "fee"));
    }

    public Id id() {
        return new Id(kind, key);
    }
}
