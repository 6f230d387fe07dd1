package dev.fairmatch.viewpoint;

/**
 * Why a result lacks something.
 *
 * @param provider a source's name, or {@code analyser}, {@code embedder} or {@code video lookup}
 * @param message for an operator; it holds no key
 */
public record Failure(String provider, Kind kind, String message) {
    /** What went wrong. */
    public enum Kind {
        /** No answer came in time. */
        TIMED_OUT,
        /** The provider's quota or credit is used up. */
        QUOTA_SPENT,
        /** The provider asked for fewer calls, and went on asking. */
        RATE_LIMITED,
        /** The provider could not be reached, or had a fault. */
        UNAVAILABLE,
        /** The provider did not accept the key or the request. */
        REJECTED,
        /** The model declined to answer. */
        REFUSED,
        /** The reply was cut short, or was not what was asked for. */
        MALFORMED,
        /** The content is private, gone or unknown. */
        NOT_FOUND
    }
}
