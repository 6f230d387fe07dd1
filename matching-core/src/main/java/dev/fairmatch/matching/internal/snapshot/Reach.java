package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.vector.Vectors;
import dev.fairmatch.matching.Location;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Participant;
import java.util.List;
import java.util.Optional;

/**
 * The distance filter. Places are points on a unit sphere and limits are chords, so a test takes no trigonometry and
 * knows no poles or date line. Someone with no location is beyond every limit.
 */
final class Reach {
    private static final double EARTH_RADIUS_KM = 6371.0088;

    /** Three coordinates and a limit. */
    private static final int STRIDE = 4;

    /** A point for those with no location, further from the sphere than any chord is long. */
    private static final double NOWHERE = 10;

    private final double[] values;

    private Reach(double[] values) {
        this.values = values;
    }

    /** Empty if nobody has a limit. */
    static Optional<Reach> of(List<Participant> participants) {
        if (participants.stream()
                .allMatch(participant -> participant.member().maxKm().isEmpty())) {
            return Optional.empty();
        }
        double[] values = new double[STRIDE * participants.size()];
        for (int i = 0; i < participants.size(); i++) {
            Member member = participants.get(i).member();
            Optional<Location> location = member.location();
            values[STRIDE * i] = NOWHERE;
            if (location.isPresent()) {
                double latitude = Math.toRadians(location.get().latitude());
                double longitude = Math.toRadians(location.get().longitude());
                double fromAxis = StrictMath.cos(latitude);
                values[STRIDE * i] = fromAxis * StrictMath.cos(longitude);
                values[STRIDE * i + 1] = fromAxis * StrictMath.sin(longitude);
                values[STRIDE * i + 2] = StrictMath.sin(latitude);
            }
            values[STRIDE * i + 3] =
                    member.maxKm().isPresent() ? chord(member.maxKm().getAsDouble()) : Double.POSITIVE_INFINITY;
        }
        return Optional.of(new Reach(values));
    }

    Reach reordered(int[] order) {
        double[] ordered = new double[values.length];
        for (int i = 0; i < order.length; i++) {
            System.arraycopy(values, STRIDE * order[i], ordered, STRIDE * i, STRIDE);
        }
        return new Reach(ordered);
    }

    int size() {
        return values.length / STRIDE;
    }

    double coordinate(int member, int axis) {
        return values[STRIDE * member + axis];
    }

    double limit(int member) {
        return values[STRIDE * member + 3];
    }

    boolean allows(int member, int candidate) {
        return gap(member, candidate) <= limit(member);
    }

    boolean allowsBothWays(int a, int b) {
        return gap(a, b) <= Math.min(limit(a), limit(b));
    }

    private double gap(int a, int b) {
        return Vectors.distance(values, STRIDE * a, values, STRIDE * b, 3);
    }

    /** With a few micrometres to spare, so that rounding cannot part two spellings of one place. */
    private static double chord(double km) {
        return 2 * StrictMath.sin(Math.min(km / EARTH_RADIUS_KM, Math.PI) / 2) + 1e-12;
    }
}
