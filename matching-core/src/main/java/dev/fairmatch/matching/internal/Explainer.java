package dev.fairmatch.matching.internal;

import dev.fairmatch.matching.Explanation;
import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Mode;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Traits;
import dev.fairmatch.matching.internal.snapshot.Check;
import dev.fairmatch.matching.internal.snapshot.Rules;
import dev.fairmatch.matching.internal.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Explains one member's day, by asking each filter about each other participant. */
final class Explainer {
    private static final int TRAITS_SHOWN = 3;

    private final Snapshot snapshot;
    private final Rules rules;
    private final Function<String, List<Match>> matchesOf;

    Explainer(Snapshot snapshot, Rules rules, Function<String, List<Match>> matchesOf) {
        this.snapshot = snapshot;
        this.rules = rules;
        this.matchesOf = id -> Objects.requireNonNullElse(matchesOf.apply(id), List.of());
    }

    Explanation explain(int member) {
        Participant self = snapshot.participant(member);
        List<Match> matches = matchesOf.apply(self.id());
        Set<String> partnerIds = matches.stream().map(Match::partnerId).collect(Collectors.toSet());
        Map<String, Traits> partners = new HashMap<>();
        List<Integer> left = new ArrayList<>();
        for (int other = 0; other < snapshot.size(); other++) {
            Participant candidate = snapshot.participant(other);
            if (partnerIds.contains(candidate.id())) {
                partners.put(candidate.id(), candidate.traits());
            } else if (other != member) {
                left.add(other);
            }
        }
        List<Explanation.Removal> removals = new ArrayList<>();
        for (Check check : snapshot.checks()) {
            int before = left.size();
            left.removeIf(other -> !check.allows().test(member, other));
            int wished = left.size();
            left.removeIf(other -> !check.allows().test(other, member));
            removals.add(new Explanation.Removal(check.filter(), before - left.size(), wished - left.size()));
        }
        // In a feed, being shown takes none of one's room.
        int taken = rules.mode() == Mode.ONE_WAY
                ? 0
                : (int) left.stream()
                        .filter(other -> room(snapshot.participant(other)) == 0)
                        .count();
        return new Explanation(
                self.id(),
                Optional.empty(),
                matches.stream()
                        .map(match -> reason(match, self.traits(), partners.get(match.partnerId())))
                        .toList(),
                room(self),
                List.copyOf(removals),
                taken,
                left.size() - taken);
    }

    private int room(Participant member) {
        return Math.max(0, rules.capOf(member) - matchesOf.apply(member.id()).size());
    }

    /** A partner who no longer takes part has no traits to show. */
    private static Explanation.Reason reason(Match match, Traits own, @Nullable Traits theirs) {
        if (theirs == null) {
            return new Explanation.Reason(match, List.of(), List.of());
        }
        List<Explanation.TraitPair> byGap = IntStream.range(0, own.set().names().size())
                .mapToObj(i -> new Explanation.TraitPair(own.set().names().get(i), own.get(i), theirs.get(i)))
                .sorted(Comparator.comparingDouble(Explanation.TraitPair::gap))
                .toList();
        int shown = Math.min(TRAITS_SHOWN, byGap.size() / 2);
        return new Explanation.Reason(
                match,
                byGap.subList(0, shown),
                IntStream.rangeClosed(1, shown)
                        .mapToObj(i -> byGap.get(byGap.size() - i))
                        .filter(pair -> pair.gap() > 0)
                        .toList());
    }
}
