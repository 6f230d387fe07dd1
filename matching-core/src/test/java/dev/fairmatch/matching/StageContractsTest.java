package dev.fairmatch.matching;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** The built-in stages keep the contracts, and faulty ones do not. */
class StageContractsTest {
    @Nested
    class SameGroup extends CandidateFilterContract {
        @Override
        protected CandidateFilter stage() {
            return CandidateFilter.sameGroup("city");
        }

        @Override
        protected void describe(Member.Builder member, Random random) {
            member.attribute("city", random.nextInt(3));
        }
    }

    @Nested
    class Cosine extends ScorerContract {
        @Override
        protected Scorer stage() {
            return Scorer.cosine();
        }
    }

    @Nested
    class CenteredCosine extends ScorerContract {
        @Override
        protected Scorer stage() {
            return Scorer.cosine().centered();
        }
    }

    @Nested
    class DefaultSelector extends DiversitySelectorContract {
        @Override
        protected DiversitySelector stage() {
            return DiversitySelector.bestDiverseSurprise();
        }
    }

    @Nested
    class MaximalMarginalRelevance extends DiversitySelectorContract {
        @Override
        protected DiversitySelector stage() {
            return DiversitySelector.maximalMarginalRelevance(0.7);
        }
    }

    @Test
    void faultyFiltersAreCaught() {
        AtomicInteger calls = new AtomicInteger();
        CandidateFilter narrowGroups = new CandidateFilter() {
            @Override
            public boolean allows(Participant member, Participant candidate) {
                return true;
            }

            @Override
            public Optional<GroupFilter<?, ?>> groups() {
                return Optional.of(new GroupFilter<>("age", Participant::age, Participant::age, Integer::equals));
            }
        };

        fails(
                filter(() -> (a, b) -> calls.incrementAndGet() % 2 == 0)::answersAlikeInAnyOrderAndOnAnyThread,
                "asked again");
        fails(filter(() -> narrowGroups)::itsGroupsRuleOutNobodyWhomItAllows, "groups()");
        fails(filter(() -> narrowGroups)::passesSomeOfTheSampleAndNotOthers, "describe()");
        fails(
                filter(() -> CandidateFilter.named("f" + calls.incrementAndGet(), (a, b) -> true))
                        ::hasANameAndAFingerprintThatDependOnItsSettingsAlone,
                "f");
    }

    @Test
    void faultyScorersAreCaught() {
        Scorer secretlyCentered = new Scorer() {
            @Override
            public double score(Participant member, Participant candidate) {
                return 0;
            }

            @Override
            public PairScores prepare(List<Participant> participants) {
                return Scorer.cosine().centered().prepare(participants);
            }
        };

        fails(scorer(() -> (a, b) -> 1.0 / (a.age() - b.age()))::givesEachPairOneFiniteScore, "each way");
        fails(scorer(() -> Scorer.symmetric("older", (a, b) -> b.age()))::isSymmetricIfItSaysSo, "swapped");
        fails(scorer(() -> secretlyCentered)::ignoresWhoElseTakesPartUnlessItSaysOtherwise, "dependsOnEveryone()");
    }

    @Test
    void aSelectorThatCountsOnAnEarlierPickIsCaught() {
        fails(
                selector(() -> choice -> 1.0 / choice.picks().size())::givesAFiniteAppealEvenToAMemberWithNoPicksYet,
                "appeal");
    }

    private static void fails(ThrowingCallable test, String message) {
        assertThatThrownBy(test).isInstanceOf(AssertionError.class).hasMessageContaining(message);
    }

    private static CandidateFilterContract filter(Supplier<CandidateFilter> stage) {
        return new CandidateFilterContract() {
            @Override
            protected CandidateFilter stage() {
                return stage.get();
            }
        };
    }

    private static ScorerContract scorer(Supplier<Scorer> stage) {
        return new ScorerContract() {
            @Override
            protected Scorer stage() {
                return stage.get();
            }
        };
    }

    private static DiversitySelectorContract selector(Supplier<DiversitySelector> stage) {
        return new DiversitySelectorContract() {
            @Override
            protected DiversitySelector stage() {
                return stage.get();
            }
        };
    }
}
