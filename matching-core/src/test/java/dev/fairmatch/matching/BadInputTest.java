package dev.fairmatch.matching;

import static dev.fairmatch.matching.Members.TODAY;
import static dev.fairmatch.matching.Members.man;
import static dev.fairmatch.matching.Members.market;
import static dev.fairmatch.matching.Members.match;
import static dev.fairmatch.matching.Members.woman;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    private final Market market =
            market(man("A", 1, 2), woman("B", 1, 2), woman("C", 2, 1)).build();

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void aScoreThatIsNotFiniteNamesTheStageAndThePair(double answer) {
        Scorer scorer = Scorer.named("mood", (a, b) -> a.id().equals("C") ? answer : 1);

        assertFails(
                Matchmaker.builder().scorer(scorer),
                "scorer 'mood' failed for members (A and C|C and A): .*returned " + answer);
    }

    @Test
    void aScorerThatThrowsKeepsItsCause() {
        RuntimeException cause = new IllegalStateException("no model");

        assertThatThrownBy(() -> Matchmaker.builder()
                        .scorer((a, b) -> {
                            throw cause;
                        })
                        .build()
                        .match(market, TODAY))
                .isInstanceOf(StageException.class)
                .hasMessageContaining("scorer 'custom' failed for members")
                .hasCause(cause);
    }

    @Test
    void aFailingFilterIsNamedByItsPlace() {
        Matchmaker.Builder builder = Matchmaker.builder()
                .filter((a, b) -> true)
                .filter((a, b) -> a.attribute("smokes", Boolean.class).orElseThrow());

        assertFails(builder, "filter 2 'custom' failed for members . and .: .*NoSuchElementException.*");
    }

    @Test
    void aGroupFilterWithNoKindNamesTheMember() {
        assertFails(
                Matchmaker.builder()
                        .filter(new GroupFilter<String, String>("city", Participant::id, one -> null, String::equals)),
                "filter 'city' failed for member A: .*returned null");
    }

    @Test
    void aSelectorMustAnswerWithANumberAndNameItsSlotsOnce() {
        assertFails(
                Matchmaker.builder().selector(DiversitySelector.named("whim", choice -> Double.NaN)),
                "selector 'whim' failed for members .*NaN");
        assertFails(
                Matchmaker.builder().selector(new DiversitySelector() {
                    @Override
                    public double appeal(Choice choice) {
                        return 0;
                    }

                    @Override
                    public List<Slot> slots(int shortlist, int cap) {
                        return List.of(new Slot("twin", 2), new Slot("twin", 3));
                    }
                }),
                "selector 'custom' failed .*distinct names.*");
    }

    @Test
    void badVectorsNameTheMember() {
        assertFails(
                Matchmaker.builder()
                        .scorer(VectorScorer.dotProduct(
                                "ragged", one -> new double[one.id().equals("B") ? 3 : 2])),
                "scorer 'ragged' failed for member B: .*the first had 2, and this one 3");
        assertFails(
                Matchmaker.builder().scorer(VectorScorer.dotProduct("huge", one -> new double[] {1e30})),
                "scorer 'huge' failed for member A: .*beyond.*");
        assertFails(
                Matchmaker.builder().scorer(VectorScorer.cosine("holes", one -> new double[] {Double.NaN, 0})),
                "scorer 'holes' failed for member A: .*NaN");
    }

    @Test
    void aMarketMustHaveDistinctIdsAndOneTraitSet() {
        assertRefused(() -> match(market(man("A", 1, 2), woman("A", 1, 2).active(false))), "two members have the id A");
        assertRefused(
                () -> match(market(man("A", 1, 2), woman("B", 1, 2, 3))),
                "member A has the traits [0, 1], but member B has [0, 1, 2]");
    }

    @Test
    void badValuesAreRefusedAtOnceByName() {
        assertRefused(() -> Member.builder(" "), "id must not be blank");
        assertRefused(() -> Member.builder("x".repeat(257)), "id must have at most 256 characters, had 257");
        assertRefused(() -> Member.builder("A").age(1990), "age must be from 0 to 150, was 1990");
        assertRefused(() -> Member.builder("A").age(30).build(), "member A needs a gender");
        assertRefused(
                () -> man("A", 1, 2).minAge(40).maxAge(30).build(),
                "member A seeks ages from 40 to 30, which is back to front");
        assertRefused(() -> TraitSet.OCEAN.of(1, 2, 101, 4, 5), "extraversion must be from 0 to 100, was 101.0");
        assertRefused(() -> TraitSet.OCEAN.of(1, 2), "expected 5 trait values, got 2");
        assertRefused(() -> TraitSet.numbered(2049), "the number of traits must be from 2 to 2048, was 2049");
        assertRefused(() -> new Gender("Any"), "gender must name one gender, was 'any'");
        assertRefused(() -> Matchmaker.builder().perMember(0), "the matches per member must be from 1 to 100, was 0");
    }

    @Test
    void privateFactsStayOutOfText() {
        Member member = man("A", 12.5, 2).build();

        assertThat(member).hasToString("Member[A]");
        assertThat(member.traits().orElseThrow()).hasToString("Traits[2 values]");
    }

    private void assertFails(Matchmaker.Builder builder, String pattern) {
        assertThatThrownBy(() -> builder.build().match(market, TODAY))
                .isInstanceOf(StageException.class)
                .hasMessageMatching(pattern);
    }

    private static void assertRefused(Runnable action, String message) {
        assertThatIllegalArgumentException().isThrownBy(action::run).withMessage(message);
    }
}
