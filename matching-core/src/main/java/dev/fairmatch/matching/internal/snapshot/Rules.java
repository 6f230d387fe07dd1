package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.matching.CandidateFilter;
import dev.fairmatch.matching.DefaultSeeks;
import dev.fairmatch.matching.DiversitySelector;
import dev.fairmatch.matching.Mode;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.matching.Stage;
import java.util.List;

/** The settings that decide a run's result. */
public record Rules(
        List<CandidateFilter> filters,
        Scorer scorer,
        DiversitySelector selector,
        Mode mode,
        int perMember,
        int shortlist,
        boolean shortlistFitsCaps,
        int cooldownDays,
        int minimumAge,
        DefaultSeeks defaultSeeks,
        long seed) {

    public int capOf(Participant participant) {
        return participant.member().maxMatches().orElse(perMember);
    }

    public String fingerprint() {
        return String.join(
                "; ",
                "filters " + filters.stream().map(Stage::fingerprint).toList(),
                "scorer " + scorer.fingerprint(),
                "selector " + selector.fingerprint(),
                "mode " + mode,
                "per member " + perMember,
                "shortlist " + shortlist + (shortlistFitsCaps ? " or the cap" : ""),
                "cooldown " + cooldownDays,
                "minimum age " + minimumAge,
                "default seeks " + defaultSeeks,
                "seed " + seed);
    }
}
