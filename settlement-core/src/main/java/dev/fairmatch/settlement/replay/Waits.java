package dev.fairmatch.settlement.replay;

/**
 * How many days some items waited between their date and their tick. Percentiles are by nearest rank.
 *
 * @param sellers how many sellers they belong to
 */
public record Waits(int sellers, long items, double meanDays, int medianDays, int p95Days, int worstDays) {}
