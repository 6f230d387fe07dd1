package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.matching.IntroductionStatus;
import dev.fairmatch.matching.Market;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** What a run read, all from one snapshot. */
record RunInput(Market market, Basis basis) {
    /** What publishing must know of the snapshot, among it the latest publication and erasure that it saw. */
    record Basis(Faults faults, int inactive, long publication, long erasure) {}

    /** The same with no trace of those who were erased since, up to the given erasure. */
    RunInput without(Predicate<String> isErased, long erasure) {
        Market.Builder rest = Market.builder();
        market.members().stream().filter(member -> !isErased.test(member.id())).forEach(rest::member);
        market.forEachBlock((memberId, blockedId) -> {
            if (!isErased.test(memberId) && !isErased.test(blockedId)) {
                rest.block(memberId, blockedId);
            }
        });
        market.forEachIntroduction((memberId, partnerId, date, forGood) -> {
            if (!isErased.test(memberId) && !isErased.test(partnerId)) {
                rest.introduction(memberId, partnerId, date, status(forGood));
            }
        });
        Map<String, String> faults = new HashMap<>(basis.faults.columns());
        faults.keySet().removeIf(isErased);
        return new RunInput(
                rest.build(),
                new Basis(new Faults(basis.faults.count(), faults), basis.inactive, basis.publication, erasure));
    }

    /** A run asks only whether an introduction bars its pair for good. */
    static IntroductionStatus status(boolean forGood) {
        return forGood ? IntroductionStatus.DECLINED : IntroductionStatus.EXPIRED;
    }
}
