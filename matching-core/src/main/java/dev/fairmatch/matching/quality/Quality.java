package dev.fairmatch.matching.quality;

import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Slot;
import dev.fairmatch.matching.Traits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures of one day's matches: for all participants, and for each gender and age band that has any. */
public record Quality(Figures overall, Map<Gender, Figures> byGender, Map<AgeBand, Figures> byAge) {
    /** The figures of a run that this matchmaker made of this market. */
    public static Quality of(Matchmaker matchmaker, Market market, DailyMatches matches) {
        return of(matchmaker.participants(market, matches.date()), matches.stream());
    }

    /** The figures of matches from anywhere. One that names someone who is not a participant is passed over. */
    public static Quality of(List<Participant> participants, Stream<Match> matches) {
        Map<String, Day> days = new LinkedHashMap<>();
        participants.forEach(participant -> days.put(participant.id(), new Day(participant)));
        matches.forEachOrdered(match -> {
            Day day = days.get(match.memberId());
            Day partner = days.get(match.partnerId());
            if (day != null && partner != null) {
                day.add(match, partner);
            }
        });
        Tally overall = new Tally();
        Map<Gender, Tally> byGender = new HashMap<>();
        Map<AgeBand, Tally> byAge = new HashMap<>();
        for (Day day : days.values()) {
            day.addTo(List.of(
                    overall,
                    byGender.computeIfAbsent(day.member.gender(), gender -> new Tally()),
                    byAge.computeIfAbsent(AgeBand.of(day.member.age()), band -> new Tally())));
        }
        return new Quality(overall.figures(), figures(byGender), figures(byAge));
    }

    private static <K> Map<K, Figures> figures(Map<K, Tally> tallies) {
        Map<K, Figures> figures = new TreeMap<>();
        tallies.forEach((group, tally) -> figures.put(group, tally.figures()));
        return Collections.unmodifiableMap(figures);
    }

    /** One member's matches. */
    private static final class Day {
        final Participant member;
        final List<Match> matches = new ArrayList<>(3);
        final List<Day> partners = new ArrayList<>(3);

        @Nullable
        Traits best;

        int shown;

        Day(Participant member) {
            this.member = member;
        }

        void add(Match match, Day partner) {
            matches.add(match);
            partners.add(partner);
            partner.shown++;
            best = match.slot().equals(Slot.BEST) ? partner.member.traits() : best;
        }

        void addTo(List<Tally> tallies) {
            tallies.forEach(tally -> tally.addMember(!matches.isEmpty(), shown));
            for (int i = 0; i < matches.size(); i++) {
                Day partner = partners.get(i);
                boolean isMutual = partner.partners.contains(this);
                OptionalDouble distance = best == null
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(best.oceanDistance(partner.member.traits()));
                for (Tally tally : tallies) {
                    tally.addMatch(matches.get(i), isMutual, distance);
                }
            }
        }
    }
}
