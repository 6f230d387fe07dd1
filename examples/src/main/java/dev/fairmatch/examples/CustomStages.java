package dev.fairmatch.examples;

import dev.fairmatch.matching.CandidateFilter;
import dev.fairmatch.matching.DiversitySelector;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.GroupFilter;
import dev.fairmatch.matching.IntroductionStatus;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.matching.VectorScorer;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A host's own filter, scorer and selector, on a market with a block and some history. */
public final class CustomStages {
    private CustomStages() {}

    public static void main(String[] args) {
        LocalDate today = LocalDate.of(2027, 1, 2);
        List<Member> members =
                IntStream.rangeClosed(1, 2000).mapToObj(CustomStages::member).toList();

        Market market = Market.builder()
                .members(members)
                .block("m1", "m4")
                .introduction("m1", "m10", today.minusDays(3), IntroductionStatus.EXPIRED)
                .build();

        CandidateFilter smokersMeetSmokers = (member, candidate) -> smokes(member) || !smokes(candidate);
        Function<Participant, String> city =
                member -> member.attribute("city", String.class).orElseThrow();
        CandidateFilter sameCity = new GroupFilter<>("same city", city, city, String::equals);

        Scorer opennessCountsDouble = VectorScorer.cosine("openness counts double", member -> {
            double[] traits = member.traits().toArray();
            traits[0] *= 2;
            return traits;
        });

        DiversitySelector otherAges = choice -> choice.picks().stream()
                .mapToInt(pick -> Math.abs(pick.age() - choice.candidate().age()))
                .min()
                .orElse(0);

        Matchmaker matchmaker = Matchmaker.builder()
                .filter(smokersMeetSmokers)
                .filter(sameCity)
                .scorer(opennessCountsDouble)
                .selector(otherAges)
                .build();
        matchmaker.match(market, today).of("m1").forEach(System.out::println);
    }

    private static boolean smokes(Participant member) {
        return member.attribute("smokes", Boolean.class).orElse(false);
    }

    private static Member member(int number) {
        return Member.builder("m" + number)
                .gender(number % 2 == 0 ? Gender.MALE : Gender.FEMALE)
                .seeks(number % 2 == 0 ? Gender.FEMALE : Gender.MALE)
                .age(25 + number % 11)
                .traits(TraitSet.OCEAN.of(new Random(number).doubles(5, 0, 100).toArray()))
                .attribute("smokes", number % 7 == 0)
                .attribute("city", number % 3 == 0 ? "Busan" : "Seoul")
                .build();
    }
}
