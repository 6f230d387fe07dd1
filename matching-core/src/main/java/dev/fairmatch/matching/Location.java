package dev.fairmatch.matching;

/** A place on Earth, in degrees. */
public record Location(double latitude, double longitude) {
    public Location {
        if (!(Math.abs(latitude) <= 90)) {
            throw new IllegalArgumentException("latitude must be from -90 to 90, was " + latitude);
        }
        if (!(Math.abs(longitude) <= 180)) {
            throw new IllegalArgumentException("longitude must be from -180 to 180, was " + longitude);
        }
    }

    /** Leaves the degrees out, so that they never reach a log. */
    @Override
    public String toString() {
        return "Location";
    }
}
