package dev.fairmatch.benchmarks.quality;

import static dev.fairmatch.benchmarks.quality.QualityStudies.DATE;

import dev.fairmatch.benchmarks.Race;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.matching.Seeks;
import java.util.List;
import java.util.stream.IntStream;

/** Shortlists by a scorer that has no vectors, beside a bare loop that only calls it both ways for each pair. */
final class LambdaScorer {
    private static final Scorer COSINE = (member, candidate) -> member.traits().cosine(candidate.traits());

    private LambdaScorer() {}

    /** Everyone is made eligible for everyone, so that the loop needs no filter. */
    static void race(List<Member> members) throws Exception {
        List<Participant> open = members.stream()
                .map(member -> member.toBuilder()
                        .seeks(Seeks.ANY)
                        .minAge(18)
                        .maxAge(120)
                        .build())
                .map(member -> new Participant(
                        member, 30, Seeks.ANY, 18, 120, member.traits().orElseThrow()))
                .toList();
        Market market = Market.of(open.stream().map(Participant::member).toList());
        Matchmaker matchmaker = Matchmaker.builder().scorer(COSINE).build();
        new Race("A lambda scorer on " + open.size() + " members, all eligible")
                .add("a bare loop of its calls", round -> callForEachPair(open))
                .add("shortlists", round -> matchmaker.shortlist(market, DATE, 9))
                .run(1, 3);
    }

    private static double callForEachPair(List<Participant> all) {
        return IntStream.range(0, all.size())
                .parallel()
                .mapToDouble(a -> {
                    double sum = 0;
                    for (int step = 1; step <= all.size() / 2; step++) {
                        int b = (a + step) % all.size();
                        sum += COSINE.score(all.get(a), all.get(b)) + COSINE.score(all.get(b), all.get(a));
                    }
                    return sum;
                })
                .sum();
    }
}
