package dev.fairmatch.settlement.store;

import dev.fairmatch.settlement.SellerTerms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;

/**
 * All that is kept for one seller.
 *
 * @param accounts by currency code
 * @param turn lower goes first; {@link #NO_TURN} until a tick leaves them waiting
 * @param needsReview whether something other than an item may have made a payout due
 */
public record SellerRecord(
        String id,
        SellerTerms terms,
        List<Account> accounts,
        long unsettledItems,
        long turn,
        double fraction,
        boolean needsReview) {
    /** Behind every turn, which is where newcomers belong. */
    public static final long NO_TURN = Long.MAX_VALUE;

    public SellerRecord {
        accounts = List.copyOf(accounts);
    }

    public static SellerRecord starting(String id, SellerTerms terms) {
        return new SellerRecord(id, terms, List.of(), 0, NO_TURN, 0, false);
    }

    /** An empty one if the seller has none in this currency. */
    public Account account(Currency currency) {
        for (Account account : accounts) {
            if (account.currency().equals(currency)) {
                return account;
            }
        }
        return Account.empty(currency);
    }

    public SellerRecord with(Account account) {
        List<Account> changed = new ArrayList<>(accounts);
        changed.removeIf(other -> other.currency().equals(account.currency()));
        changed.add(account);
        changed.sort(Comparator.comparing(one -> one.currency().getCurrencyCode()));
        return new SellerRecord(id, terms, changed, unsettledItems, turn, fraction, needsReview);
    }

    public SellerRecord with(SellerTerms terms) {
        return new SellerRecord(id, terms, accounts, unsettledItems, turn, fraction, needsReview);
    }

    public SellerRecord withUnsettled(long unsettledItems) {
        return new SellerRecord(id, terms, accounts, unsettledItems, turn, fraction, needsReview);
    }

    public SellerRecord withTurn(long turn, double fraction) {
        return new SellerRecord(id, terms, accounts, unsettledItems, turn, fraction, needsReview);
    }

    public SellerRecord withReview(boolean needsReview) {
        return new SellerRecord(id, terms, accounts, unsettledItems, turn, fraction, needsReview);
    }
}
