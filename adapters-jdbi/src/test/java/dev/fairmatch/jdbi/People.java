package dev.fairmatch.jdbi;

import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Made-up members. */
final class People {
    static final LocalDate DAY = LocalDate.of(2027, 1, 2);

    private People() {}

    static Member.Builder anyone(String id) {
        return Member.builder(id)
                .gender(Gender.FEMALE)
                .age(30)
                .seeks(Seeks.ANY)
                .traits(TraitSet.OCEAN.of(50, 60, 70, 20, 40));
    }

    /** Mostly men, so that waiting times decide much, and with ids that sort differently as text and as bytes. */
    static List<Member> crowd(int count, long seed) {
        Random random = new Random(seed);
        List<String> marks = List.of("m", "M ", "\uFF2D", "\uD83D\uDE00", "'\\");
        return IntStream.range(0, count)
                .mapToObj(number -> {
                    boolean male = random.nextInt(6) > 0;
                    Member.Builder member = Member.builder(marks.get(number % marks.size()) + number)
                            .gender(male ? Gender.MALE : Gender.FEMALE)
                            .seeks(male ? Gender.FEMALE : Gender.MALE)
                            .active(random.nextInt(30) > 0)
                            .visible(random.nextInt(30) > 0)
                            .attribute("team", number % 50)
                            .traits(TraitSet.OCEAN.of(random.doubles(5, 0, 100).toArray()));
                    if (random.nextBoolean()) {
                        member.minAge(20 + random.nextInt(8)).maxAge(28 + random.nextInt(8));
                    }
                    return (random.nextBoolean()
                                    ? member.age(17 + random.nextInt(20))
                                    : member.birthDate(DAY.minusYears(17 + random.nextInt(20))
                                            .plusDays(random.nextInt(6))))
                            .build();
                })
                .toList();
    }

    static List<Match> asMatches(List<Introduction> introductions) {
        return introductions.stream()
                .map(one -> new Match(one.memberId(), one.partnerId(), one.slot(), one.score()))
                .toList();
    }

    static List<String> partners(List<Introduction> introductions) {
        return introductions.stream().map(Introduction::partnerId).toList();
    }
}
