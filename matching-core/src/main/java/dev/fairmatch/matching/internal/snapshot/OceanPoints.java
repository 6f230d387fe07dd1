package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Workers;
import dev.fairmatch.internal.vector.Vectors;

/**
 * Every member's OCEAN traits in one array. The default selector compares millions of pairs, and reaching their traits
 * through their objects would take most of its time.
 */
public final class OceanPoints {
    private final int dimensions;
    private final double[] points;

    public OceanPoints(Snapshot snapshot, Workers workers) {
        int dimensions =
                snapshot.size() == 0 ? 0 : snapshot.participant(0).traits().ocean().length;
        double[] points = new double[Math.multiplyExact(snapshot.size(), dimensions)];
        workers.forEachItem(
                snapshot.size(),
                member -> System.arraycopy(
                        snapshot.participant(member).traits().ocean(), 0, points, member * dimensions, dimensions));
        this.dimensions = dimensions;
        this.points = points;
    }

    public double distance(int a, int b) {
        return Vectors.distance(points, a * dimensions, points, b * dimensions, dimensions);
    }
}
