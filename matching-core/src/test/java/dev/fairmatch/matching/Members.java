package dev.fairmatch.matching;

import java.time.LocalDate;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Short ways to make members in tests. */
final class Members {
    static final LocalDate TODAY = LocalDate.of(2027, 1, 2);

    private Members() {}

    /** Thirty years old, and open to every gender. */
    static Member.Builder anyone(String id, double... traits) {
        return Member.builder(id)
                .gender(Gender.FEMALE)
                .age(30)
                .seeks(Seeks.ANY)
                .traits(TraitSet.numbered(traits.length).of(traits));
    }

    static Member.Builder man(String id, double... traits) {
        return anyone(id, traits).gender(Gender.MALE).seeks(Gender.FEMALE);
    }

    static Member.Builder woman(String id, double... traits) {
        return anyone(id, traits).seeks(Gender.MALE);
    }

    /** Two traits, such that the score of two members is the cosine of the difference in their degrees. */
    static double[] at(double degrees) {
        return new double[] {Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees))};
    }

    /** By the haversine formula. */
    static boolean isWithinReach(Member member, Member other) {
        if (member.maxKm().isEmpty() || other.location().isEmpty()) {
            return member.maxKm().isEmpty();
        }
        Location from = member.location().orElseThrow();
        Location to = other.location().orElseThrow();
        double north = Math.sin(Math.toRadians(from.latitude() - to.latitude()) / 2);
        double east = Math.sin(Math.toRadians(from.longitude() - to.longitude()) / 2);
        double haversine = north * north
                + Math.cos(Math.toRadians(from.latitude())) * Math.cos(Math.toRadians(to.latitude())) * east * east;
        return 2 * 6371.0088 * Math.asin(Math.sqrt(haversine)) <= member.maxKm().getAsDouble();
    }

    static Market.Builder market(Member.Builder... members) {
        return Market.builder()
                .members(Stream.of(members).map(Member.Builder::build).toList());
    }

    static List<Member> many(int count, IntFunction<Member.Builder> member) {
        return IntStream.range(0, count)
                .mapToObj(member)
                .map(Member.Builder::build)
                .toList();
    }

    static DailyMatches match(Market.Builder market) {
        return Matchmaker.builder().build().match(market.build(), TODAY);
    }

    static List<String> partners(DailyMatches matches, String id) {
        return matches.of(id).stream().map(Match::partnerId).toList();
    }
}
