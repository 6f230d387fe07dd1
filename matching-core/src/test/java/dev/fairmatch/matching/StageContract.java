package dev.fairmatch.matching;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * What must hold for every stage. Extend {@link CandidateFilterContract}, {@link ScorerContract} or {@link
 * DiversitySelectorContract}. They try the stage on a sample, so they can find a fault but not prove that there is none.
 */
public abstract class StageContract<S extends Stage> {
    protected static final LocalDate DATE = LocalDate.of(2027, 1, 2);

    StageContract() {}

    /** The stage, newly made for each call and always with the same settings. */
    protected abstract S stage();

    /** Gives a generated member whatever attributes or traits the stage reads. Take any chance from {@code random}. */
    protected void describe(Member.Builder member, Random random) {}

    /** The sample, the same for each call. By default, 60 generated members with the standard traits. */
    protected List<Member> members() {
        Random random = new Random(1);
        return IntStream.range(0, 60)
                .mapToObj(number -> {
                    double[] traits = random.doubles(TraitSet.STANDARD.names().size(), 0, 100)
                            .toArray();
                    Member.Builder member = Member.builder("m" + number)
                            .gender(number % 2 == 0 ? Gender.FEMALE : Gender.MALE)
                            .age(25 + random.nextInt(12))
                            .seeks(Seeks.ANY)
                            .traits(TraitSet.STANDARD.of(traits));
                    describe(member, random);
                    return member.build();
                })
                .toList();
    }

    abstract Matchmaker.Builder matchmakerWith(S stage);

    /** What the stage says of the participants at two indexes. */
    abstract BiFunction<Integer, Integer, ?> answersOf(S stage, List<Participant> participants);

    @Test
    void hasANameAndAFingerprintThatDependOnItsSettingsAlone() {
        assertThat(stage().name()).isNotBlank().isEqualTo(stage().name());
        assertThat(stage().fingerprint()).isNotBlank().isEqualTo(stage().fingerprint());
    }

    @Test
    void answersAlikeInAnyOrderAndOnAnyThread() {
        List<Participant> participants = participants();
        List<Pair> pairs = pairsAmong(participants);
        List<?> expected = ask(answersOf(stage(), participants), pairs, 0);
        BiFunction<Integer, Integer, ?> shared = answersOf(stage(), participants);

        List<CompletableFuture<List<Object>>> threads = IntStream.rangeClosed(1, 4)
                .mapToObj(seed ->
                        CompletableFuture.supplyAsync(() -> ask(shared, pairs, seed), task -> new Thread(task).start()))
                .toList();

        for (CompletableFuture<List<Object>> thread : threads) {
            List<Object> answers = thread.join();
            for (int i = 0; i < pairs.size(); i++) {
                assertThat(answers.get(i))
                        .as("the answer for %s, asked again", pairs.get(i))
                        .isEqualTo(expected.get(i));
            }
        }
    }

    @Test
    void aRunIsTheSameForAnyOrderOfMembersAndNumberOfThreads() {
        List<Member> reversed = new ArrayList<>(members());
        Collections.reverse(reversed);

        List<Match> alone = matchmakerWith(stage()).threads(1).build().match(members(), DATE).stream()
                .toList();

        assertThat(alone).as("the matches among members()").isNotEmpty();
        assertThat(matchmakerWith(stage()).threads(4).build().match(reversed, DATE).stream())
                .isEqualTo(alone);
    }

    final List<Participant> participants() {
        List<Participant> participants = Matchmaker.builder().build().participants(Market.of(members()), DATE);
        assertThat(participants).as("those of members() who take part").hasSizeGreaterThan(3);
        return participants;
    }

    static List<Pair> pairsAmong(List<Participant> participants) {
        List<Pair> pairs = new ArrayList<>();
        for (int a = 0; a < participants.size(); a++) {
            for (int b = 0; b < participants.size(); b++) {
                if (a != b) {
                    pairs.add(new Pair(a, b, participants.get(a), participants.get(b)));
                }
            }
        }
        return pairs;
    }

    /** Asks in a seeded order, and gives the answers in the order of the pairs. */
    private static List<Object> ask(BiFunction<Integer, Integer, ?> stage, List<Pair> pairs, int seed) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, pairs.size()).boxed().toList());
        Collections.shuffle(order, new Random(seed));
        Object[] answers = new Object[pairs.size()];
        order.forEach(
                i -> answers[i] = stage.apply(pairs.get(i).a(), pairs.get(i).b()));
        return List.of(answers);
    }

    record Pair(int a, int b, Participant member, Participant candidate) {
        @Override
        public String toString() {
            return member.id() + " and " + candidate.id();
        }
    }
}
