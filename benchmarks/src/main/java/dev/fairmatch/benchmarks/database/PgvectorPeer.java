package dev.fairmatch.benchmarks.database;

import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The peer: one exact query for each member's top nine, on all cores. Its table is narrow, has a vector column, and is
 * clustered by gender and age. It allocates and stores nothing.
 */
final class PgvectorPeer {
    private final Server server;
    private final String schema;

    PgvectorPeer(Server server, String schema) {
        this.server = server;
        this.schema = schema;
        server.jdbc().execute("""
                CREATE EXTENSION IF NOT EXISTS vector;
                CREATE TABLE %1$s.peer WITH (parallel_workers = 0) AS
                SELECT id, gender, age, seeks, min_age, max_age, CAST(traits AS vector(19)) AS traits
                FROM %1$s.member ORDER BY gender, age;
                CREATE INDEX ON %1$s.peer (gender, age);
                ANALYZE %1$s.peer
                """.formatted(schema));
    }

    void shortlist(List<Member> members) {
        members.parallelStream().forEach(member -> {
            int age = member.ageOn(LocalDate.EPOCH);
            Seeks seeks = member.seeks().orElseThrow();
            server.jdbc()
                    .queryForList(
                            """
                    SELECT id FROM %s.peer
                    WHERE gender = ANY (?) AND age BETWEEN ? AND ? AND seeks IN (?, 'any') AND ? BETWEEN min_age AND max_age AND id <> ?
                    ORDER BY traits <=> (SELECT CAST(? AS vector)) LIMIT 9
                    """.formatted(schema),
                            String.class,
                            Stream.of(Gender.MALE, Gender.FEMALE)
                                    .filter(seeks::includes)
                                    .map(Gender::name)
                                    .toArray(String[]::new),
                            member.minAge().orElseThrow(),
                            member.maxAge().orElseThrow(),
                            member.gender().name(),
                            age,
                            member.id(),
                            Arrays.toString(member.traits().orElseThrow().toArray()));
        });
    }
}
