package dev.fairmatch.matching.quality;

import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Participant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Runs one market day after day, with each day's matches as history, to show when its pools run dry. Nobody joins, leaves or
 * answers, so every pair may return after the cooldown.
 */
public final class Simulation {
    public static final int MAX_DAYS = 366;

    private Simulation() {}

    /**
     * One simulated day.
     *
     * @param dry how many participants had no eligible candidate left at all
     * @param neverIntroduced the ids of the participants who have had no match on any simulated day so far
     */
    public record Day(LocalDate date, Quality quality, int dry, Set<String> neverIntroduced) {}

    /** Simulates 1 to 366 days. Each costs about a run and a half. Fails, and is cancelled, as {@link Matchmaker#match} is. */
    public static List<Day> run(Matchmaker matchmaker, Market market, LocalDate first, int days) {
        if (days < 1 || days > MAX_DAYS) {
            throw new IllegalArgumentException("the number of days must be from 1 to " + MAX_DAYS + ", was " + days);
        }
        Market.Builder growing = market.toBuilder();
        Set<String> introduced = new HashSet<>();
        List<Day> results = new ArrayList<>();
        for (LocalDate date : first.datesUntil(first.plusDays(days)).toList()) {
            Market today = growing.build();
            List<Participant> participants = matchmaker.participants(today, date);
            DailyMatches matches = matchmaker.match(today, date);
            // Whoever got a match had a candidate, so a search is needed only if someone got none.
            int withCandidates = matches.report().served() == participants.size()
                    ? participants.size()
                    : matchmaker.shortlist(today, date, 1).report().served();
            matches.stream().forEach(match -> introduced.add(match.memberId()));
            results.add(new Day(
                    date,
                    Quality.of(participants, matches.stream()),
                    participants.size() - withCandidates,
                    participants.stream()
                            .map(Participant::id)
                            .filter(id -> !introduced.contains(id))
                            .collect(Collectors.toUnmodifiableSet())));
            growing.introductions(matches);
        }
        return List.copyOf(results);
    }
}
