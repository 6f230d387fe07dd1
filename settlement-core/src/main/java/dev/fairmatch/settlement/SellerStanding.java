package dev.fairmatch.settlement;

import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.Optional;

/**
 * What a seller has waiting on a date, since when and why.
 *
 * @param itemsNotDue recorded, but dated later or still within the seller's delay
 * @param queue empty if nothing is due
 * @param statements by currency code
 */
public record SellerStanding(
        String sellerId, SellerTerms terms, long itemsNotDue, Optional<Queued> queue, List<Statement> statements) {
    /**
     * Items that are due and wait for capacity.
     *
     * @param place in the turn order, from 1; the {@code id} policy takes no notice of it
     */
    public record Queued(int items, LocalDate since, int place, int sellersWaiting, Forecast forecast) {}

    public SellerStanding {
        statements = List.copyOf(statements);
    }

    /** The statement for one currency, if the seller has ever had it. */
    public Optional<Statement> statement(Currency currency) {
        return statements.stream()
                .filter(statement -> statement.balance().currency().equals(currency))
                .findFirst();
    }
}
