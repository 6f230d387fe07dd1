package dev.fairmatch.settlement;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** The built-in policies keep the contract, and faulty ones do not. */
class PolicyContractsTest {
    @Nested
    class Id extends FairnessPolicyContract {
        @Override
        protected FairnessPolicy policy() {
            return FairnessPolicy.id();
        }
    }

    @Nested
    class SellerCap extends FairnessPolicyContract {
        @Override
        protected FairnessPolicy policy() {
            return FairnessPolicy.sellerCap();
        }
    }

    @Nested
    class RoundRobin extends FairnessPolicyContract {
        @Override
        protected FairnessPolicy policy() {
            return FairnessPolicy.roundRobin();
        }
    }

    @Nested
    class WeightedFairShare extends FairnessPolicyContract {
        @Override
        protected FairnessPolicy policy() {
            return FairnessPolicy.fairShare();
        }
    }

    @Test
    void aPolicyThatIgnoresTheCapacityOrIdlesIsCaught() {
        FairnessPolicy everything = tick -> tick.backlogs().stream()
                .map(backlog -> new Grant(backlog.sellerId(), backlog.items()))
                .toList();

        assertThatThrownBy(contractOf(everything)::makesGrantsThatTicksAcceptAndSettlesSomething)
                .isInstanceOf(PolicyException.class);
        assertThatThrownBy(contractOf(tick -> List.of())::makesGrantsThatTicksAcceptAndSettlesSomething)
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void aPolicyWithAMemoryIsCaught() {
        AtomicInteger calls = new AtomicInteger();
        FairnessPolicy counting = tick -> tick.backlogs().stream()
                .limit(1)
                .map(backlog -> new Grant(backlog.sellerId(), 1, calls.incrementAndGet()))
                .toList();

        assertThatThrownBy(contractOf(counting)::answersAlikeInAnyOrderAndOnAnyThread)
                .hasMessageContaining("asked again");
    }

    @Test
    void aBoundThatIsNotKeptIsCaught() {
        FairnessPolicy boastful = new FairnessPolicy() {
            @Override
            public List<Grant> allocate(TickView tick) {
                return FairnessPolicy.id().allocate(tick);
            }

            @Override
            public Forecast forecast(TickView tick, int index) {
                return new Forecast(2, true);
            }
        };

        assertThatThrownBy(contractOf(boastful)::servesEachSellerWithinAnyBoundThatItForecasts)
                .hasMessageContaining("within the bound");
    }

    private static FairnessPolicyContract contractOf(FairnessPolicy policy) {
        return new FairnessPolicyContract() {
            @Override
            protected FairnessPolicy policy() {
                return policy;
            }
        };
    }
}
