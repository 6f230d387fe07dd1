package dev.fairmatch.jdbi;

import static dev.fairmatch.jdbi.People.DAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.fairmatch.matching.Candidate;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.matching.Shortlists;
import dev.fairmatch.matching.TraitSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CandidatesTest {
    private final TestSchema schema = TestSchema.migrated();
    private final StoredMatching matching =
            StoredMatching.builder(schema.database).build();

    @AfterEach
    void drop() {
        schema.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void narrowingInSqlLosesNobodyAndChangesNoScore(boolean centered) {
        List<Member> members = People.crowd(150, 3);
        Market.Builder market = Market.builder().members(members);
        IntStream.range(0, 140)
                .forEach(i ->
                        market.block(members.get(i).id(), members.get(i + 7).id()));
        Matchmaker matchmaker = Matchmaker.builder()
                .scorer(centered ? Scorer.cosine().centered() : Scorer.cosine())
                .build();
        StoredMatching matching =
                StoredMatching.builder(schema.database).matchmaker(matchmaker).build();
        matching.saveAll(market.build());
        matching.run(DAY);
        market.introductions(matchmaker.match(market.build(), DAY));
        Shortlists expected = matchmaker.shortlist(market.build(), DAY.plusDays(3), 1000);

        assertThat(members)
                .allSatisfy(member -> assertThat(matching.candidates(member.id(), DAY.plusDays(3), 1000))
                        .isEqualTo(new Candidates(expected.of(member.id()), false)));
        assertThatIllegalArgumentException().isThrownBy(() -> matching.candidates("nobody", DAY, 3));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFilterThatPassesOnlyTheFarthestLeavesNobodyShort(boolean indexed) {
        TraitSet plane = TraitSet.numbered(2);
        matching.saveAll(Market.of(IntStream.rangeClosed(0, 1000)
                .mapToObj(i -> People.anyone("m" + i)
                        .attribute("far", i == 0 || i > 995)
                        .traits(plane.of(Math.cos(i / 400.0), Math.sin(i / 400.0)))
                        .build())
                .toList()));
        if (indexed) {
            requireIndex();
        }
        StoredMatching choosy = StoredMatching.builder(schema.database)
                .matchmaker(Matchmaker.builder()
                        .filter((member, candidate) ->
                                candidate.attribute("far", Boolean.class).orElseThrow())
                        .build())
                .build();

        Candidates found = choosy.approximateCandidates("m0", DAY, 3);

        assertThat(found.list()).extracting(Candidate::partnerId).containsExactly("m996", "m997", "m998");
        assertThat(found.isApproximate()).isFalse();
    }

    @Test
    void theIndexFindsNearlyAllOfTheTrueTopAndSaysThatItMayNot() {
        List<Member> members = People.crowd(4000, 5);
        matching.saveAll(Market.of(members));
        requireIndex();
        matching.save(
                People.anyone("zero").traits(TraitSet.OCEAN.of(0, 0, 0, 0, 0)).build());
        List<Candidate> exact = new ArrayList<>();
        List<Candidates> near = new ArrayList<>();
        for (Member member : members.subList(0, 30)) {
            exact.addAll(matching.candidates(member.id(), DAY, 10).list());
            near.add(matching.approximateCandidates(member.id(), DAY, 10));
        }

        assertThat(near).filteredOn(Candidates::isApproximate).hasSizeGreaterThan(15);
        assertThat(near.stream().flatMap(found -> found.list().stream()))
                .hasSameSizeAs(exact)
                .filteredOn(exact::contains)
                .hasSizeGreaterThan(exact.size() * 9 / 10);
    }

    private void requireIndex() {
        Assumptions.assumeTrue(matching.indexTraits(), "this server has no pgvector");
    }
}
