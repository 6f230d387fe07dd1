package dev.fairmatch.viewpoint;

import dev.fairmatch.internal.Require;
import dev.fairmatch.viewpoint.internal.Checks;
import java.time.Duration;

/** How a provider says that a call failed. The message reaches the result as it is, so it must hold no secret. */
public final class ProviderException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Failure.Kind kind;
    private final Duration pause;

    public ProviderException(Failure.Kind kind, String message) {
        this(kind, message, Duration.ZERO);
    }

    /** A failure after which the provider is not to be called for a while, such as until its quota is renewed. */
    public ProviderException(Failure.Kind kind, String message, Duration pause) {
        super(Require.present(message, "message"));
        this.kind = Require.present(kind, "kind");
        this.pause = Checks.lifetime(pause, "pause");
    }

    public Failure.Kind kind() {
        return kind;
    }

    public Duration pause() {
        return pause;
    }
}
