package dev.fairmatch.matching;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a result against the promises by brute force. Each method lists what breaks one of them. */
final class Audit {
    /** Vectors are rounded to floats. */
    static final double TOLERANCE = 5e-7;

    private final Scenario scenario;
    private final Map<String, Member> members;
    private final Map<Member, List<Match>> matches;
    private final Shortlists shortlists;

    Audit(Scenario scenario, DailyMatches result, Shortlists shortlists) {
        this.scenario = scenario;
        this.members = scenario.members.stream().collect(Collectors.toMap(Member::id, member -> member));
        this.matches =
                scenario.members.stream().collect(Collectors.toMap(member -> member, member -> result.of(member.id())));
        this.shortlists = shortlists;
    }

    Stream<Match> ineligible() {
        return rows().filter(match -> !scenario.mayMeet(members.get(match.memberId()), partner(match)));
    }

    Stream<Match> wronglyScored() {
        return rows().filter(match ->
                Math.abs(match.score() - Scenario.cosine(members.get(match.memberId()), partner(match))) > TOLERANCE);
    }

    Stream<Match> oneSided() {
        return rows().filter(match -> !matches.get(partner(match))
                .contains(new Match(match.partnerId(), match.memberId(), match.slot(), match.score())));
    }

    Stream<List<Match>> overCap() {
        return matches.values().stream()
                .filter(day -> (!day.isEmpty()
                                && day.size()
                                        > scenario.capOf(members.get(day.get(0).memberId())))
                        || hasRepeats(day.stream().map(Match::partnerId).toList())
                        || hasRepeats(day.stream()
                                .map(Match::slot)
                                .filter(slot -> !slot.equals(Slot.EXTRA))
                                .toList()));
    }

    Stream<List<Match>> outOfOrder() {
        List<String> slots = List.of(Slot.BEST, Slot.DIVERSE, Slot.SURPRISE, Slot.EXTRA);
        Comparator<Match> order = Comparator.<Match>comparingInt(match -> slots.indexOf(match.slot()))
                .thenComparingDouble(match -> -match.score());
        return matches.values().stream()
                .filter(day -> !day.equals(day.stream().sorted(order).toList()));
    }

    Stream<String> unstable() {
        return pairs((a, b) -> Scenario.cosine(a, b) > Math.max(bestScore(a), bestScore(b)) + TOLERANCE);
    }

    Stream<String> leftWithRoom() {
        return pairs((a, b) -> hasRoom(a) && hasRoom(b) && slotOf(a, b).isEmpty());
    }

    Stream<String> uncovered() {
        return pairs((a, b) -> matches.get(a).isEmpty()
                && matches.get(b).stream()
                        .filter(match -> !match.slot().equals(Slot.BEST))
                        .map(this::partner)
                        .anyMatch(holder -> matches.get(holder).size() > 1
                                || scenario.daysWaited(holder) < scenario.daysWaited(a)));
    }

    Stream<String> outsidePool(String slot, int pool) {
        return pairs(
                (a, b) -> slotOf(a, b).equals(Optional.of(slot)) && !isInPool(a, b, pool) && !isInPool(b, a, pool));
    }

    /** Extras that could have filled a slot. */
    Stream<String> extraBeforeSlot(String slot, int pool) {
        return pairs((a, b) -> slotOf(a, b).equals(Optional.of(Slot.EXTRA))
                && lacks(a, slot)
                && lacks(b, slot)
                && isInPool(a, b, pool));
    }

    private Stream<String> pairs(BiPredicate<Member, Member> breaks) {
        return scenario.members.stream()
                .flatMap(a -> scenario.members.stream()
                        .filter(b -> breaks.test(a, b) && scenario.mayMeet(a, b))
                        .map(b -> a.id() + " and " + b.id()));
    }

    private Stream<Match> rows() {
        return matches.values().stream().flatMap(List::stream);
    }

    private Member partner(Match match) {
        return members.get(match.partnerId());
    }

    private boolean hasRoom(Member member) {
        return matches.get(member).size() < scenario.capOf(member);
    }

    private boolean lacks(Member member, String slot) {
        return matches.get(member).stream().noneMatch(match -> match.slot().equals(slot));
    }

    private Optional<String> slotOf(Member a, Member b) {
        for (Match match : matches.get(a)) {
            if (match.partnerId().equals(b.id())) {
                return Optional.of(match.slot());
            }
        }
        return Optional.empty();
    }

    private double bestScore(Member member) {
        List<Match> day = matches.get(member);
        return !day.isEmpty() && day.get(0).slot().equals(Slot.BEST)
                ? day.get(0).score()
                : Double.NEGATIVE_INFINITY;
    }

    private boolean isInPool(Member member, Member candidate, int pool) {
        return shortlists.of(member.id()).stream()
                .limit(pool)
                .anyMatch(entry -> entry.partnerId().equals(candidate.id()));
    }

    private static boolean hasRepeats(List<String> words) {
        return Set.copyOf(words).size() < words.size();
    }
}
