package dev.fairmatch.settlement.store;

import dev.fairmatch.settlement.SellerTerms;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that is kept for one seller.
 *
 * @param accounts by currency code
 * @param turn lower goes first; {@link #NO_TURN} until a tick leaves them waiting
 * @param needsReview whether something other than an item may have made a payout due
 */
public record SellerRecord(
        String id, SellerTerms terms, List<Account> accounts, long turn, double fraction, boolean needsReview) {
    /** Behind every turn, which is where newcomers belong. */
    public static final long NO_TURN = Long.MAX_VALUE;

    public SellerRecord {
        accounts = List.copyOf(accounts);
    }

    public static SellerRecord starting(String id, SellerTerms terms) {
        return new SellerRecord(id, terms, List.of(), NO_TURN, 0, false);
    }

    /** An empty one if the seller has none in this currency. */
    public Account account(Currency currency) {
        for (int i = 0; i < accounts.size(); i++) {
            if (accounts.get(i).currency().equals(currency)) {
                return accounts.get(i);
            }
        }
        return Account.empty(currency);
    }

    /** Due or not. */
    public long unsettledItems() {
        return accounts.stream()
                .mapToLong(account -> account.intake().items() - account.settledItems())
                .sum();
    }

    public SellerRecord with(Account account) {
        return new SellerRecord(id, terms, accountsWith(account), turn, fraction, needsReview);
    }

    public SellerRecord with(SellerTerms terms) {
        return new SellerRecord(id, terms, accounts, turn, fraction, needsReview);
    }

    public SellerRecord withTurn(long turn, double fraction) {
        return new SellerRecord(id, terms, accounts, turn, fraction, needsReview);
    }

    public SellerRecord withReview(boolean needsReview) {
        return new SellerRecord(id, terms, accounts, turn, fraction, needsReview);
    }

    private List<Account> accountsWith(Account account) {
        // Most sellers have one currency, and this runs for every item.
        if (accounts.size() == 1 && accounts.get(0).currency().equals(account.currency())) {
            return List.of(account);
        }
        return Stream.concat(
                        accounts.stream().filter(other -> !other.currency().equals(account.currency())),
                        Stream.of(account))
                .sorted(Comparator.comparing(one -> one.currency().getCurrencyCode()))
                .toList();
    }
}
