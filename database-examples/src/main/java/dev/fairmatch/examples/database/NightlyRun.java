package dev.fairmatch.examples.database;

import static dev.fairmatch.matching.Gender.FEMALE;
import static dev.fairmatch.matching.Gender.MALE;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.Introduction;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.matching.Traits;
import java.time.LocalDate;
import java.time.ZoneId;

/** Stores two members, runs a day, and lets both accept. */
public final class NightlyRun {
    private NightlyRun() {}

    public static void main(String[] args) {
        try (Database database = Database.connect(args[0], System.getenv("PGPASSWORD"))) {
            run(database.inSchema("nightly_run_example"));
        }
    }

    private static void run(Database database) {
        Traits traits = TraitSet.OCEAN.of(80, 55, 85, 70, 25);

        database.migrate();
        StoredMatching matching = StoredMatching.builder(database).build();
        matching.save(Member.builder("m1")
                .gender(FEMALE)
                .age(31)
                .seeks(MALE)
                .traits(traits)
                .build());
        matching.save(Member.builder("m2")
                .gender(MALE)
                .age(33)
                .seeks(FEMALE)
                .traits(traits)
                .build());

        LocalDate today = LocalDate.now(ZoneId.of("Asia/Seoul"));
        matching.run(today);

        for (Introduction introduction : matching.today("m1")) {
            matching.accept("m1", introduction.partnerId(), introduction.date());
            matching.accept(introduction.partnerId(), "m1", introduction.date());
        }
        matching.matchedWith("m1").forEach(System.out::println);
    }

    /** The same job for a host that keeps members and blocks in its own tables. */
    public static StoredMatching overHostTables(Database database) {
        return StoredMatching.builder(database)
                .members("""
                        SELECT id, gender, born AS birth_date, seeks, scores AS traits, closed_at IS NULL AS active,
                               json_build_object('city', city) AS attributes
                        FROM public.users
                        """, TraitSet.OCEAN)
                .blocks("SELECT user_id AS member, target_id AS blocked FROM public.user_blocks")
                .build();
    }
}
