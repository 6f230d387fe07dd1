package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.Candidates;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.matching.Candidate;
import dev.fairmatch.matching.Explanation;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Participant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Answers questions about one member. SQL only narrows the field to a superset of the eligible; the core filters and scores. */
public final class OnDemand {
    /** How hosts are likely to spell the genders that most members rule out. Any other spelling is left to the core. */
    private static final List<String> COMMON_GENDERS = List.of("male", "female", "m", "f", "man", "woman");

    private final Sql sql;
    private final Sources sources;
    private final Loader loader;
    private final Matchmaker matchmaker;
    private final LocalDate date;

    public OnDemand(Sql sql, Sources sources, Matchmaker matchmaker, LocalDate date) {
        this.sql = sql;
        this.sources = sources;
        this.loader = new Loader(sql, sources);
        this.matchmaker = matchmaker;
        this.date = date;
    }

    public Candidates find(String memberId, int top, boolean mayApproximate) {
        sql.execute("SET LOCAL jit = off");
        Member member = existing(memberId);
        Optional<Participant> asker = matchmaker.participant(member, date);
        if (asker.isEmpty()) {
            return new Candidates(List.of(), false);
        }
        if (mayApproximate && sources.hasOwnMembers() && !matchmaker.scoresDependOnEveryone()) {
            Optional<List<Candidate>> near = TraitIndex.find(sql, asker.get().traits())
                    .map(index -> index.search(top, clause -> among(asker.get(), clause, top)))
                    .filter(list -> list.size() == top);
            if (near.isPresent()) {
                return new Candidates(near.get(), true);
            }
        }
        return new Candidates(among(asker.get(), "", top), false);
    }

    /** Sets the matches that were stored for the date against the members and blocks as they now are. */
    public Explanation explain(String memberId) {
        Map<String, List<Match>> matches = new HashMap<>();
        sql.copyOut(
                "SELECT member_id, partner_id, slot, score FROM $schema.introduction WHERE day = %s ORDER BY place"
                        .formatted(Values.literal(date)),
                row -> {
                    Match match = new Match(row.text(), row.text(), row.text(), row.real());
                    matches.computeIfAbsent(match.memberId(), id -> new ArrayList<>())
                            .add(match);
                });
        return matchmaker.explain(
                memberId,
                marketAround(existing(memberId), "m.active"),
                date,
                id -> matches.getOrDefault(id, List.of()));
    }

    private Member existing(String memberId) {
        return loader.member(memberId)
                .orElseThrow(() -> new IllegalArgumentException("no member has the id " + memberId));
    }

    private List<Candidate> among(Participant asker, String clause, int top) {
        String condition = matchmaker.scoresDependOnEveryone() ? "m.active" : narrowing(asker) + clause;
        return matchmaker.shortlistOf(asker.id(), marketAround(asker.member(), condition), date, top);
    }

    private Market marketAround(Member member, String condition) {
        Market.Builder market = Market.builder().member(member);
        loader.members(condition, date).members().stream()
                .filter(other -> !other.id().equals(member.id()))
                .forEach(market::member);
        loader.addPairsOf(member.id(), market, date.minusDays(matchmaker.cooldownDays()));
        return market.build();
    }

    /** Birth dates get a year's slack each way, so that the rule for ages stays in the core alone. */
    private String narrowing(Participant asker) {
        String unsought = COMMON_GENDERS.stream()
                .filter(word -> !asker.seeks().includes(new Gender(word)))
                .collect(Collectors.joining(","));
        return """
                m.active AND m.visible AND lower(m.gender COLLATE "C") <> ALL ('{%s}')
                AND coalesce(m.birth_date BETWEEN %s AND %s, m.age BETWEEN %s AND %s)
                AND (m.min_age > %6$s OR m.max_age < %6$s) IS NOT TRUE
                """.formatted(
                        unsought,
                        Values.literal(date.minusYears(asker.maxAge() + 2L)),
                        Values.literal(date.minusYears(asker.minAge() - 1L)),
                        asker.minAge(),
                        asker.maxAge(),
                        asker.age());
    }
}
