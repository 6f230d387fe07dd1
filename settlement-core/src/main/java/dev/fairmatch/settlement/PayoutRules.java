package dev.fairmatch.settlement;

import dev.fairmatch.settlement.store.Account;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Currency;
import java.util.HexFormat;
import java.util.Map;

/** Decides how much of a balance is paid out, and names the payout. */
record PayoutRules(String keyPrefix, Map<Currency, Long> steps) {
    private static final int KEY_BYTES = 16;

    long payable(Account account, SellerTerms terms) {
        long free = Math.max(0, account.balance() - account.reserved());
        long stepped = free - free % steps.getOrDefault(account.currency(), 1L);
        return terms.status() == SellerStatus.HELD || stepped < minimum(account, terms) ? 0 : stepped;
    }

    Statement statement(Account account, SellerTerms terms) {
        return new Statement(
                account.money(account.opening()),
                account.money(account.sales()),
                account.money(account.refunds()),
                account.money(account.fees()),
                account.money(account.adjustments()),
                account.money(account.payouts()),
                account.money(account.balance()),
                account.money(account.reserved()),
                account.money(payable(account, terms)),
                withholding(account, terms));
    }

    /** The key is a hash, so that it is safe in a header whatever the seller's id holds. */
    Payout payout(TickId tick, String sellerId, Money amount) {
        byte[] hash =
                sha256().digest((tick + " " + amount.currency() + " " + sellerId).getBytes(StandardCharsets.UTF_8));
        String key = keyPrefix + "-" + HexFormat.of().formatHex(hash, 0, KEY_BYTES);
        return new Payout(key, sellerId, amount, tick, PayoutStatus.PENDING, null, Instant.EPOCH);
    }

    private Withholding withholding(Account account, SellerTerms terms) {
        if (account.balance() < 0) {
            return Withholding.NEGATIVE_BALANCE;
        }
        if (payable(account, terms) == account.balance()) {
            return Withholding.NONE;
        }
        if (terms.status() == SellerStatus.HELD) {
            return Withholding.HELD;
        }
        if (account.balance() < minimum(account, terms)) {
            return Withholding.BELOW_MINIMUM;
        }
        return account.reserved() > 0 ? Withholding.RESERVED : Withholding.BELOW_STEP;
    }

    private static long minimum(Account account, SellerTerms terms) {
        Money minimum = terms.minimumPayouts().get(account.currency());
        return minimum == null ? 0 : minimum.minorUnits();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM must have SHA-256", e);
        }
    }
}
