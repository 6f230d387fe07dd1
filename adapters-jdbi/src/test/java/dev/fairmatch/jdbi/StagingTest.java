package dev.fairmatch.jdbi;

import static dev.fairmatch.jdbi.People.DAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairmatch.jdbi.staging.StagedRun;
import dev.fairmatch.jdbi.staging.StagedWorker;
import dev.fairmatch.matching.IntroductionStatus;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.TraitSet;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StagingTest {
    private static final Duration LEASE = Duration.ofHours(1);

    private final TestSchema schema = TestSchema.migrated();
    private final StoredMatching matching =
            StoredMatching.builder(schema.database).build();
    private final List<Member> crowd = People.crowd(200, 1);

    @AfterEach
    void dropSchema() {
        schema.close();
    }

    @Test
    void everyPartOfAMarketSurvivesTheSnapshot() {
        List<Member> members = IntStream.range(0, crowd.size())
                .mapToObj(number -> crowd.get(number).toBuilder()
                        .location(50, number / 100.0)
                        .maxKm(20 + number)
                        .maxMatches(1 + number % 4)
                        // Long enough for several chunks.
                        .attribute("story", List.of("x".repeat(12_000), 5L))
                        .build())
                .toList();
        Matchmaker matchmaker = Matchmaker.builder()
                .filter((one, other) -> !one.member()
                        .attributes()
                        .get("team")
                        .equals(other.member().attributes().get("team")))
                .build();
        Market.Builder builder = Market.builder().members(members);
        matchmaker.match(members, DAY).stream().forEach(match -> {
            switch (Math.floorMod(match.memberId().hashCode(), 4)) {
                case 0 -> builder.block(match.memberId(), match.partnerId());
                case 1 ->
                    builder.introduction(
                            match.memberId(), match.partnerId(), DAY.minusDays(90), IntroductionStatus.MATCHED);
                case 2 ->
                    builder.introduction(
                            match.memberId(), match.partnerId(), DAY.minusDays(9), IntroductionStatus.EXPIRED);
                default ->
                    builder.introduction(
                            match.memberId(), match.partnerId(), DAY.minusDays(50), IntroductionStatus.EXPIRED);
            }
        });
        Market market = builder.build();
        StoredMatching stored =
                StoredMatching.builder(schema.database).matchmaker(matchmaker).build();
        stored.saveAll(market);
        frozen(stored);
        assertThat(schema.column("SELECT staging_id FROM $schema.staged_chunk")).hasSizeGreaterThan(2);

        StagedRun restarted = frozen(stored);
        scoreAll(stored.staging().worker("w", LEASE));
        RunRecord record = finish(restarted);

        assertThat(People.asMatches(stored.introductionsOn(DAY)))
                .isEqualTo(matchmaker.match(market, DAY).stream().toList());
        assertThat(record.excluded())
                .isEqualTo(matchmaker.match(market, DAY).report().excluded());
    }

    @Test
    void aHostsMembersAndTheirFaultsOutlastARestart() {
        schema.execute("""
                CREATE TABLE $schema.users AS
                SELECT 'u' || n AS id, 'female' AS gender, 30 AS age, 'any' AS seeks, ARRAY[n % 7, n % 11, 50] AS traits
                FROM generate_series(1, 60) AS n;
                UPDATE $schema.users SET age = -4 WHERE id = 'u5'
                """);
        StoredMatching hosted = StoredMatching.builder(schema.database)
                .members("SELECT * FROM " + schema.name + ".users", TraitSet.numbered(3))
                .build();
        frozen(hosted);
        schema.execute("UPDATE $schema.users SET age = 30");

        StagedRun restarted = frozen(hosted);
        scoreAll(matching.staging().worker("w", LEASE));
        RunRecord record = finish(restarted);

        assertThat(record.participants()).isEqualTo(59);
        assertThat(record.faults()).isEqualTo(Map.of("u5", "age"));
    }

    @Test
    void anErasureRemovesTheSnapshotAndThoseWhoHaveItFinishWithoutTheMember() {
        saveWithAnn();
        StagedRun run = frozen(matching);
        StagedWorker early = matching.staging().worker("early", LEASE);
        early.join();
        assertThat(chunksNamingAnn()).isNotEmpty();

        matching.erase("ann");

        assertThat(chunksNamingAnn()).isEmpty();
        assertThat(matching.staging().worker("late", LEASE).join()).isEmpty();
        scoreAll(early);
        assertThat(finish(run).pairs()).isPositive();
        assertThat(schema.column("SELECT a FROM $schema.pair WHERE 'ann' IN (a, b)"))
                .isEmpty();
    }

    @Test
    void afterAnErasureANewSnapshotIsMadeIfOnlyLateWorkersAreLeft() {
        saveWithAnn();
        StagedRun run = frozen(matching);
        matching.erase("ann");
        assertThat(run.progress()).isPresent();
        StagedWorker late = matching.staging().worker("late", LEASE);
        late.join();

        assertThat(run.progress()).isEmpty();
        run.allocate();
        assertThat(run.publish()).isEmpty();
        run.freeze();
        scoreAll(late);
        finish(run);

        assertThat(People.asMatches(matching.introductionsOn(DAY)))
                .isEqualTo(
                        Matchmaker.builder().build().match(crowd, DAY).stream().toList());
    }

    @Test
    void someoneErasedBetweenTheReadingAndTheWritingIsNotStaged() throws Exception {
        saveWithAnn();
        StagedRun run = matching.staging().start(DAY, 2);
        CompletableFuture<Void> freezing;
        try (Connection eraser = TestServer.POOL.getConnection()) {
            eraser.setAutoCommit(false);
            execute(eraser, """
                    SELECT pg_advisory_xact_lock(hashtextextended('fairmatch "$schema" members', 0));
                    INSERT INTO $schema.erasure (id_hash) VALUES (sha256('ann'))
                    """);
            freezing = CompletableFuture.runAsync(run::freeze);
            while (schema.column("SELECT pid FROM pg_locks WHERE NOT granted AND locktype = 'advisory'")
                    .isEmpty()) {
                Thread.sleep(10);
            }
            eraser.commit();
        }
        freezing.join();

        assertThat(chunksNamingAnn()).isEmpty();
        scoreAll(matching.staging().worker("w", LEASE));
        finish(run);
        assertThat(People.asMatches(matching.introductionsOn(DAY)))
                .isEqualTo(
                        Matchmaker.builder().build().match(crowd, DAY).stream().toList());
    }

    @Test
    void aBlockDuringTheRunHidesThePair() {
        matching.saveAll(Market.of(
                List.of(People.anyone("ann").build(), People.anyone("bo").build())));
        StagedRun run = frozen(matching);

        matching.block("bo", "ann");
        scoreAll(matching.staging().worker("w", LEASE));

        assertThat(finish(run).pairs()).isOne();
        assertThat(matching.today("ann")).isEmpty();
    }

    @Test
    void aPlainRunRemovesAbandonedStagingAndItsManagerReportsTheWinner() {
        matching.saveAll(Market.of(crowd));
        StagedRun stalled = frozen(matching);
        stalled.score(0);

        RunRecord winner = matching.run(DAY);

        assertThat(schema.column(
                        "SELECT id FROM $schema.staging UNION ALL SELECT staging_id FROM $schema.staged_chunk"))
                .isEmpty();
        stalled.score(1);
        stalled.allocate();
        assertThat(stalled.publish()).isEmpty();
        stalled.freeze();
        assertThat(stalled.publish()).contains(winner);
        assertThat(matching.recentRuns(9)).containsExactly(winner);
    }

    @Test
    void aRunForAnotherDateTakesOverTheStaging() {
        matching.saveAll(Market.of(crowd));
        StagedRun first = frozen(matching);

        matching.staging().start(DAY.plusDays(1), 2).freeze();

        assertThat(schema.column("SELECT day FROM $schema.staging")).containsExactly("2027-01-03");
        assertThat(first.progress()).isEmpty();
        assertThatThrownBy(first::freeze).hasMessageContaining("was replaced by one for 2027-01-03");
    }

    @Test
    void aRestartWithALambdaThatAnswersDifferentlyKeepsNoPartition() {
        matching.saveAll(Market.of(crowd));
        frozen(filtered(true)).score(0);

        assertThat(frozen(filtered(true)).progress().orElseThrow().waiting()).containsExactly(1);
        assertThat(frozen(filtered(false)).progress().orElseThrow().waiting()).containsExactly(0, 1);
    }

    @Test
    void aResultThatCannotBeStoredEndsTheRun() {
        matching.saveAll(Market.of(crowd));
        StagedRun run = frozen(matching);
        schema.execute("ALTER TABLE $schema.staged_partition ADD CHECK (result IS NULL)");
        StagedWorker worker = matching.staging().worker("w", LEASE);
        long snapshot = worker.join().orElseThrow();

        for (int attempt = 0; attempt < 3; attempt++) {
            assertThat(run.progress().orElseThrow().failure()).isEmpty();
            assertThatThrownBy(() -> worker.score(snapshot, 0)).isInstanceOf(DatabaseException.class);
        }

        assertThat(run.progress().orElseThrow().failure().orElseThrow()).contains("DatabaseException on w");
    }

    @Test
    void aWorkerThatCannotLoadIsNotAvailableUntilItCan() {
        matching.saveAll(Market.of(crowd));
        StagedRun run = frozen(matching);
        StagedWorker worker = matching.staging().worker("w", LEASE);
        schema.execute("ALTER TABLE $schema.staged_chunk RENAME TO out_of_reach");

        for (int attempt = 0; attempt < 2; attempt++) {
            assertThatThrownBy(worker::join).isInstanceOf(DatabaseException.class);
            worker.heartbeat();
            assertThat(run.progress().orElseThrow().workers()).isZero();
        }

        schema.execute("ALTER TABLE $schema.out_of_reach RENAME TO staged_chunk");
        scoreAll(worker);
        assertThat(run.progress().orElseThrow().workers()).isOne();
        assertThat(finish(run).pairs()).isPositive();
    }

    @Test
    void afterADiscardARunSeesTheMembersAsTheyNowAre() {
        matching.saveAll(Market.of(crowd));
        frozen(matching).score(0);
        matching.save(People.anyone("ann").build());

        matching.staging().discard();

        assertThat(schema.column("SELECT staging_id FROM $schema.staged_chunk")).isEmpty();
        assertThat(frozen(matching).progress().orElseThrow().waiting()).containsExactly(0, 1);
        assertThat(chunksNamingAnn()).isNotEmpty();
    }

    private StoredMatching filtered(boolean answer) {
        return StoredMatching.builder(schema.database)
                .matchmaker(Matchmaker.builder().filter((one, other) -> answer).build())
                .build();
    }

    private void saveWithAnn() {
        matching.saveAll(Market.builder()
                .members(crowd)
                .member(People.anyone("ann").build())
                .block("x", "ann")
                .introduction("ann", "y", DAY.minusDays(1), IntroductionStatus.MATCHED)
                .build());
    }

    private List<String> chunksNamingAnn() {
        return schema.column(
                "SELECT staging_id FROM $schema.staged_chunk WHERE position(int4send(3) || CAST('ann' AS bytea) IN content) > 0");
    }

    private void execute(Connection connection, String statements) throws SQLException {
        try (java.sql.Statement statement = connection.createStatement()) {
            statement.execute(statements.replace("$schema", schema.name));
        }
    }

    private static StagedRun frozen(StoredMatching stored) {
        StagedRun run = stored.staging().start(DAY, 2);
        run.expire();
        run.freeze();
        return run;
    }

    private static void scoreAll(StagedWorker worker) {
        long snapshot = worker.join().orElseThrow();
        worker.score(snapshot, 0);
        worker.score(snapshot, 1);
    }

    private static RunRecord finish(StagedRun run) {
        run.allocate();
        return run.publish().orElseThrow();
    }
}
