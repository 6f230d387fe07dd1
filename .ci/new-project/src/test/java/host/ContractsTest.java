package host;

import dev.fairmatch.matching.CandidateFilter;
import dev.fairmatch.matching.CandidateFilterContract;
import dev.fairmatch.matching.DiversitySelector;
import dev.fairmatch.matching.DiversitySelectorContract;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Scorer;
import dev.fairmatch.matching.ScorerContract;
import dev.fairmatch.party.PartyStoreContract;
import dev.fairmatch.party.store.PartyStore;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.FairnessPolicyContract;
import dev.fairmatch.settlement.Grant;
import dev.fairmatch.settlement.SettlementStoreContract;
import dev.fairmatch.settlement.store.SettlementStore;
import java.util.Random;
import org.junit.jupiter.api.Nested;

/** How a host runs the contract tests. The stages are its own; the in-memory stores stand in for its stores. */
class ContractsTest {
    @Nested
    class SmokersMeetSmokers extends CandidateFilterContract {
        @Override
        protected CandidateFilter stage() {
            return (member, candidate) -> smokes(member) || !smokes(candidate);
        }

        @Override
        protected void describe(Member.Builder member, Random random) {
            member.attribute("smokes", random.nextBoolean());
        }

        private boolean smokes(Participant member) {
            return member.attribute("smokes", Boolean.class).orElseThrow();
        }
    }

    @Nested
    class CloseInAge extends ScorerContract {
        @Override
        protected Scorer stage() {
            return Scorer.symmetric("close in age", (one, other) -> -Math.abs(one.age() - other.age()));
        }
    }

    @Nested
    class ByLuck extends DiversitySelectorContract {
        @Override
        protected DiversitySelector stage() {
            return choice -> choice.score() * choice.luck();
        }
    }

    @Nested
    class OneItemEach extends FairnessPolicyContract {
        @Override
        protected FairnessPolicy policy() {
            return tick -> tick.backlogs().stream()
                    .limit(tick.capacity().items())
                    .map(backlog -> new Grant(backlog.sellerId(), 1))
                    .toList();
        }
    }

    @Nested
    class Parties extends PartyStoreContract {
        @Override
        protected PartyStore emptyStore() {
            return PartyStore.inMemory();
        }
    }

    @Nested
    class Books extends SettlementStoreContract {
        @Override
        protected SettlementStore emptyStore() {
            return SettlementStore.inMemory();
        }
    }
}
