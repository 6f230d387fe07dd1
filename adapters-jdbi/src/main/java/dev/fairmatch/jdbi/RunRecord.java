package dev.fairmatch.jdbi;

import dev.fairmatch.matching.Exclusion;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a run or a top-up did. The counts are zero unless it is complete, apart from {@code faulty}.
 *
 * @param rules the matchmaker's fingerprint
 * @param served how many members it introduced to someone
 * @param faulty how many members were left out because their data made no sense
 * @param faults for the first hundred of those, by id, the column at fault
 * @param failure the kind of exception that ended it; its message is not kept, as it may hold members' data
 */
public record RunRecord(
        long id,
        LocalDate date,
        boolean isTopUp,
        Status status,
        Instant started,
        Optional<Instant> ended,
        String rules,
        int participants,
        Map<Exclusion, Integer> excluded,
        int served,
        int pairs,
        int faulty,
        Map<String, String> faults,
        Optional<String> failure) {

    /** Only a complete run has changed what members see. */
    public enum Status {
        /** Under way, or its process died. It never stands in another's way. */
        STARTED,
        COMPLETE,
        FAILED,
        /** It was complete, and was taken back. */
        WITHDRAWN
    }

    public RunRecord {
        excluded = Collections.unmodifiableMap(new TreeMap<>(excluded));
        faults = Collections.unmodifiableMap(new TreeMap<>(faults));
    }
}
