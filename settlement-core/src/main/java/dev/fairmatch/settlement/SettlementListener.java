package dev.fairmatch.settlement;

/** Hears of ticks and payouts after the store has them, on the thread that did the work. If it throws, that is logged. */
public interface SettlementListener {
    /** Also called for a tick that is repeated. */
    default void onTick(TickReport report) {}

    default void onTickFailed(TickId id, RuntimeException failure) {}

    /** Called with a payout as it stands after each attempt to send it, and after each notice. */
    default void onPayout(Payout payout) {}
}
