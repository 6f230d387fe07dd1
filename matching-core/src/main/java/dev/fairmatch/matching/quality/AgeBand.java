package dev.fairmatch.matching.quality;

import java.util.stream.Stream;

/** The age groups of {@link Quality}. */
public enum AgeBand {
    UNDER_25("under 25", 25),
    FROM_25("25 to 29", 30),
    FROM_30("30 to 34", 35),
    FROM_35("35 to 44", 45),
    FROM_45("45 and over", Integer.MAX_VALUE);

    private final String label;
    private final int end;

    AgeBand(String label, int end) {
        this.label = label;
        this.end = end;
    }

    public static AgeBand of(int age) {
        return Stream.of(values()).filter(band -> age < band.end).findFirst().orElse(FROM_45);
    }

    @Override
    public String toString() {
        return label;
    }
}
