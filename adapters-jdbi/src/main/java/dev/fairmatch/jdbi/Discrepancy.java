package dev.fairmatch.jdbi;

import java.math.BigInteger;

/**
 * A stored total that the entries behind it do not add up to.
 *
 * @param figure which one, such as {@code sales} or {@code queued items}
 */
public record Discrepancy(String sellerId, String currency, String figure, BigInteger stored, BigInteger recomputed) {}
