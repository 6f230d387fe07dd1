package dev.fairmatch.settlement;

/**
 * When a waiting seller will next be served.
 *
 * @param ticks 1 for the next tick
 * @param isBound true if it will take no more, whatever else is recorded, while the policy, capacity and weights stay as
 *     they are; false for an estimate
 */
public record Forecast(long ticks, boolean isBound) {
    /** The ticks that it takes to get through so many things, at so many a tick. */
    static Forecast of(double things, double perTick, boolean isBound) {
        return new Forecast(Math.max(1, (long) Math.ceil(things / perTick)), isBound);
    }
}
