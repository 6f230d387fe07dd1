package dev.fairmatch.matching;

import static dev.fairmatch.matching.Members.TODAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ids are sorted by a key made of their first telling characters, which must never disagree with the text. */
class IdOrderTest {
    private static final List<String> PIECES = List.of("0", "9", "a", "þ", "ÿ", "Ā", "한", "😀", "12345678");

    @ParameterizedTest
    @ValueSource(strings = {"", "user-00", "회원-", "a-prefix-that-is-longer-than-any-key/"})
    void rowsComeInTheOrderOfTheirIdsAsText(String prefix) {
        List<String> ids = ids(prefix);

        assertThat(shortlist(ids).stream().map(Candidate::memberId))
                .containsExactlyElementsOf(ids.stream().sorted().toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 500})
    void anyRepeatedIdIsRefused(int repeated) {
        List<String> ids = ids("user-");
        ids.add(700, ids.get(repeated));

        assertThatThrownBy(() -> shortlist(ids)).hasMessage("two members have the id " + ids.get(repeated));
    }

    /** Two of them lack the prefix, in places that the search for it does not sample. */
    private static List<String> ids(String prefix) {
        Random random = new Random(1);
        List<String> ids = Stream.generate(() -> random.ints(1 + random.nextInt(6), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining("", prefix, "")))
                .distinct()
                .limit(1000)
                .collect(Collectors.toCollection(ArrayList::new));
        ids.addAll(1, List.of("!first", "\uFF5Alast"));
        return ids;
    }

    private static Shortlists shortlist(List<String> ids) {
        List<Member> members = Members.many(ids.size(), number -> Members.anyone(ids.get(number), 50, number % 100));
        return Matchmaker.builder().build().shortlist(Market.of(members), TODAY, 1);
    }
}
