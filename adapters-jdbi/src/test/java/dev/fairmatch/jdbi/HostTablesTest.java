package dev.fairmatch.jdbi;

import static dev.fairmatch.jdbi.People.DAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairmatch.matching.Candidate;
import dev.fairmatch.matching.Exclusion;
import dev.fairmatch.matching.GroupFilter;
import dev.fairmatch.matching.IntroductionStatus;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.TraitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostTablesTest {
    private static final TraitSet TRAITS = TraitSet.named(List.of("openness", "extraversion"));

    private final TestSchema schema = TestSchema.migrated();

    @BeforeEach
    void createHostTables() {
        schema.execute("""
                CREATE TABLE $schema.users (id bigint, sex text, years int, wants text, scores real[], banned boolean, city text);
                INSERT INTO $schema.users
                SELECT n, CASE n % 2 WHEN 0 THEN 'M' ELSE 'Woman' END, 30, CASE n % 2 WHEN 0 THEN 'f' ELSE 'MALE' END,
                       ARRAY[n, 50, 7], false, 'city' || (n - 1) / 2
                FROM generate_series(1, 40) n;
                CREATE TABLE $schema.blocked (who bigint, whom bigint);
                CREATE TABLE $schema.met (one bigint, other bigint, on_day date, result text)
                """);
    }

    @AfterEach
    void drop() {
        schema.close();
    }

    @Test
    void theHostsMembersBlocksAndHistoryDecideARunAndWhatIsShown() {
        schema.execute("""
                INSERT INTO $schema.blocked VALUES (1, 2);
                INSERT INTO $schema.met VALUES (4, 3, '2020-01-01', 'Declined'), (5, 6, '2027-01-01', NULL), (7, 8, '2020-01-01', 'expired')
                """);
        StoredMatching matching = overHostTables();
        matching.erase("9");

        assertThat(matching.run(DAY).pairs()).isEqualTo(16);
        assertThat(People.partners(matching.today("7"))).containsExactly("8");
        assertThat(matching.accept("7", "8", DAY)).contains(IntroductionStatus.PENDING);
        assertThat(matching.candidates("5", DAY.plusDays(30), 5).list())
                .extracting(Candidate::partnerId)
                .containsExactly("6");
        assertThat(matching.candidates("3", DAY.plusDays(30), 5).list()).isEmpty();

        schema.execute(
                "UPDATE $schema.users SET banned = true WHERE id = 8; INSERT INTO $schema.blocked VALUES (12, 11)");
        assertThat(matching.today("7")).isEmpty();
        assertThat(matching.today("11")).isEmpty();
        assertThatThrownBy(() -> matching.deactivate("1")).isInstanceOf(IllegalStateException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            scores = '{140, 1}'  | traits
            scores = '{1, NULL}' | traits
            scores = '{1}'       | traits
            sex = NULL           | gender
            years = 200          | age
            years = NULL         | age
            wants = '{m,f}'      | seeks
            """)
    void aFaultyMemberIsLeftOutAndNamedUntilMended(String damage, String column) {
        schema.execute("UPDATE $schema.users SET " + damage + " WHERE id = 2");
        StoredMatching matching = overHostTables();

        assertThat(matching.run(DAY))
                .extracting(RunRecord::pairs, RunRecord::faults)
                .containsExactly(19, Map.of("2", column));
        schema.execute("UPDATE $schema.users SET sex = 'm', years = 30, wants = 'f', scores = '{1, 1}' WHERE id = 2");
        assertThat(matching.topUp(DAY).pairs()).isEqualTo(1);
    }

    @Test
    void moreThanFivePercentFaultyFailsTheRunAndShowsNoValue() {
        schema.execute("UPDATE $schema.users SET id = 1 WHERE id = 2");
        StoredMatching matching = overHostTables();
        assertThat(matching.run(DAY).faulty()).isEqualTo(2);

        schema.execute("UPDATE $schema.users SET scores = '{777, 1}' WHERE id = 3");
        assertThatThrownBy(() -> matching.run(DAY.plusDays(1)))
                .isInstanceOf(FaultyMembersException.class)
                .hasMessageContaining("3 of 40")
                .hasMessageNotContaining("777");
        assertThat(matching.recentRuns(1).get(0).faults()).isEqualTo(Map.of("1", "id", "3", "traits"));
        assertThat(matching.runOf(DAY.plusDays(1))).isEmpty();
    }

    @Test
    void anAgeIsNeverRoundedUpAndBadJsonCostsOneMember() {
        StoredMatching matching = StoredMatching.builder(schema.database)
                .members("""
                        SELECT id, sex AS gender, CASE id WHEN 1 THEN 17.9 ELSE 18 END AS age, wants AS seeks,
                               scores[1:2] AS traits, CASE id WHEN 2 THEN '{"secret",}' END AS attributes
                        FROM %s.users
                        """.formatted(schema.name), TRAITS)
                .build();

        assertThat(matching.run(DAY))
                .extracting(RunRecord::excluded, RunRecord::faults)
                .containsExactly(Map.of(Exclusion.UNDER_AGE, 1), Map.of("2", "attributes"));
    }

    @Test
    void historyThatCannotBeReadStopsTheRunHoweverOld() {
        schema.execute("INSERT INTO $schema.met VALUES (1, 2, '2020-01-01', 'rejected')");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> overHostTables().run(DAY))
                .withMessageContaining("status in history");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT 1 AS member, 2 AS partner                                  | lacks the column date
            SELECT 1 AS member, 2 AS partner, now() AS date                   | must be date
            SELECT 1 AS member, 2 AS partner, current_date AS date, 1 AS stat | has the column stat
            SELECT FROM nowhere                                               | does not run
            """)
    void aWrongQueryIsRefusedAtOnce(String query, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> StoredMatching.builder(schema.database).history(query))
                .withMessageContaining(message);
    }

    private StoredMatching overHostTables() {
        Function<Participant, String> city =
                member -> member.attribute("city", String.class).orElseThrow();
        return StoredMatching.builder(schema.database)
                .matchmaker(Matchmaker.builder()
                        .filter(new GroupFilter<>("city", city, city, String::equals))
                        .build())
                .members("""
                        SELECT id, sex AS gender, years::int AS age, wants AS seeks, scores[1:2] AS traits, NOT banned AS active,
                               json_build_object('city', city) AS attributes
                        FROM %s.users WHERE city LIKE 'city%%' -- all of them
                        """.formatted(schema.name), TRAITS)
                .blocks("SELECT who AS member, whom AS blocked FROM " + schema.name + ".blocked;")
                .history("SELECT one AS member, other AS partner, on_day AS date, result AS status FROM " + schema.name
                        + ".met")
                .build();
    }
}
