package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.StageException;
import java.util.Objects;
import java.util.function.Supplier;

/** Names a stage in its failures. */
public record StageLabel(String text) {
    public static StageLabel of(String role, String name) {
        return new StageLabel(role + " '" + name + "'");
    }

    public StageException failure(Participant a, Participant b, Exception cause) {
        return new StageException(text, "members " + a.id() + " and " + b.id(), cause);
    }

    StageException failure(Participant member, Exception cause) {
        return new StageException(text, "member " + member.id(), cause);
    }

    /** Runs a stage's work on the population as a whole. A failure that already names a member is kept. */
    public <T> T forEveryone(Supplier<T> work) {
        try {
            return Objects.requireNonNull(work.get(), "it returned null");
        } catch (StageException e) {
            throw e;
        } catch (Exception e) {
            throw new StageException(text, "the run as a whole", e);
        }
    }

    public static double finite(double answer) {
        if (!Double.isFinite(answer)) {
            throw new ArithmeticException("it returned " + answer);
        }
        return answer;
    }
}
