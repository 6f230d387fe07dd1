package dev.fairmatch.matching;

import static dev.fairmatch.matching.Members.TODAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TopUpTest {
    private final Matchmaker matchmaker = Matchmaker.builder().build();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aTopUpKeepsTheCapAndLeavesNoTwoStrangersWithRoom(long seed) {
        Random random = new Random(seed);
        List<Member> members = Members.many(
                120,
                i -> i % 3 == 0
                        ? Members.woman("m" + i, Members.at(random.nextInt(90)))
                        : Members.man("m" + i, Members.at(random.nextInt(90))));
        DailyMatches night = matchmaker.match(members.subList(0, 90), TODAY);

        DailyMatches noon = matchmaker.topUp(
                Market.builder().members(members).introductions(night).build(), TODAY);

        Function<Member, List<String>> partners = member -> Stream.of(night, noon)
                .flatMap(matches -> Members.partners(matches, member.id()).stream())
                .toList();
        assertThat(noon.stream()).isNotEmpty().allMatch(match -> match.slot().equals(Slot.EXTRA));
        assertThat(members)
                .allSatisfy(member -> assertThat(partners.apply(member))
                        .doesNotHaveDuplicates()
                        .hasSizeLessThanOrEqualTo(3)
                        .isNotEmpty());
        List<Member> withRoom = members.stream()
                .filter(member -> partners.apply(member).size() < 3)
                .toList();
        assertThat(withRoom)
                .isNotEmpty()
                .allMatch(one -> withRoom.stream()
                        .allMatch(other -> one.gender().equals(other.gender())
                                || partners.apply(one).contains(other.id())));
    }

    @Test
    void aPairWithSomeoneWhoHasLeftStillTakesRoom() {
        Market.Builder market = Members.market(Members.anyone("a", 1, 1), Members.anyone("b", 1, 1));
        List.of("x", "y", "z").forEach(gone -> market.introduction(gone, "a", TODAY, IntroductionStatus.PENDING));

        assertThat(matchmaker.topUp(market.build(), TODAY).stream()).isEmpty();
    }

    @Test
    void oneMembersShortlistLeavesOutThoseWhomTheyHaveToday() {
        Market market = Members.market(
                        Members.anyone("a", Members.at(0)),
                        Members.anyone("b", Members.at(1)),
                        Members.anyone("c", Members.at(9)),
                        Members.anyone("d", Members.at(5)))
                .introduction("b", "a", TODAY, IntroductionStatus.PENDING)
                .build();

        assertThat(matchmaker.shortlistOf("a", market, TODAY, 5))
                .extracting(Candidate::partnerId, Candidate::rank)
                .containsExactly(tuple("d", 1), tuple("c", 2));
        assertThat(matchmaker.shortlistOf("nobody", market, TODAY, 5)).isEmpty();
    }
}
