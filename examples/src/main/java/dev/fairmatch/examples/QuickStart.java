package dev.fairmatch.examples;

import static dev.fairmatch.matching.Gender.FEMALE;
import static dev.fairmatch.matching.Gender.MALE;

import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.matching.Traits;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;

/** A first day's matches. */
public final class QuickStart {
    private QuickStart() {}

    public static void main(String[] args) {
        Traits outgoing = TraitSet.OCEAN.of(80, 55, 85, 70, 25);
        Traits reserved = TraitSet.OCEAN.of(70, 80, 25, 65, 45);
        List<Member> members = List.of(
                Member.builder("m1")
                        .gender(FEMALE)
                        .age(31)
                        .seeks(MALE)
                        .traits(outgoing)
                        .build(),
                Member.builder("m2")
                        .gender(MALE)
                        .age(33)
                        .seeks(FEMALE)
                        .traits(outgoing)
                        .build(),
                Member.builder("m3")
                        .gender(MALE)
                        .age(29)
                        .seeks(Seeks.ANY)
                        .traits(reserved)
                        .build());

        Matchmaker matchmaker = Matchmaker.builder().build();
        DailyMatches today = matchmaker.match(members, LocalDate.now(ZoneId.of("Asia/Seoul")));
        today.of("m1").forEach(System.out::println);
    }
}
