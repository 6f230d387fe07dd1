package dev.fairmatch.jdbi.internal;

import java.util.function.Supplier;

/** Refuses a transaction inside another on one thread, which could wait for ever for a lock that its own caller holds. */
final class Nesting {
    private static final ThreadLocal<Boolean> IN_TRANSACTION = ThreadLocal.withInitial(() -> false);

    private Nesting() {}

    static <T> T refusedDuring(Supplier<T> transaction) {
        if (IN_TRANSACTION.get()) {
            throw new IllegalStateException(
                    "a policy or other callback must not use the settlement or matching that called it");
        }
        IN_TRANSACTION.set(true);
        try {
            return transaction.get();
        } finally {
            IN_TRANSACTION.remove();
        }
    }
}
