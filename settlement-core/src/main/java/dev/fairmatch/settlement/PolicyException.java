package dev.fairmatch.settlement;

import org.jspecify.annotations.Nullable;

/** A {@link FairnessPolicy} threw or gave an impossible answer. Nothing has changed. */
public final class PolicyException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    PolicyException(FairnessPolicy policy, String fault, @Nullable RuntimeException cause) {
        super("policy '" + policy.name() + "' " + fault, cause);
    }
}
