package dev.fairmatch.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.jdbi.staging.StagedRun;
import dev.fairmatch.matching.CandidateFilter;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.PartitionedRun;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.StageException;
import dev.fairmatch.matching.TraitSet;
import io.micrometer.observation.ObservationRegistry;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.parameters.InvalidJobParametersException;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.job.parameters.JobParametersBuilder;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.jdbc.core.JdbcTemplate;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MatchingJobTest {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 2);
    private static final List<Member> MEMBERS = IntStream.range(0, 300)
            .mapToObj(number -> Member.builder("member-" + number)
                    .gender(Gender.FEMALE)
                    .age(25 + number % 12)
                    .seeks(Seeks.ANY)
                    .traits(TraitSet.OCEAN.of(
                            new Random(number * 7919L).doubles(5, 0, 100).toArray()))
                    .build())
            .toList();

    private static EmbeddedPostgres server;
    private static HikariDataSource pool;

    private final Database database =
            Database.on(pool).inSchema("s" + UUID.randomUUID().toString().replace("-", ""));
    private final Matchmaker plain = Matchmaker.builder().build();
    private StoredMatching matching;
    private JobRepository repository;

    /** The pool has the settings under which a careless write is lost or refused. */
    @BeforeAll
    static void start() throws IOException {
        server = EmbeddedPostgres.start();
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(server.getJdbcUrl("postgres", "postgres"));
        config.setAutoCommit(false);
        config.setTransactionIsolation("TRANSACTION_REPEATABLE_READ");
        pool = new HikariDataSource(config);
    }

    @AfterAll
    static void stop() throws IOException {
        pool.close();
        server.close();
    }

    @BeforeEach
    void importMembers() {
        database.migrate();
        matching = matching(plain);
        matching.saveAll(Market.of(MEMBERS));
        repository = JobRepositories.in(database);
    }

    @Test
    void localPartitionsGiveTheSingleProcessResultOnce() {
        MatchingJob job = job(matching).build();

        RunRecord first = job.run(DAY);

        assertPublished(plain, DAY);
        assertThat(column("SELECT step_name FROM $schema.batch_step_execution ORDER BY step_execution_id"))
                .containsExactly(
                        "expire",
                        "snapshot",
                        "score",
                        "partition:0",
                        "partition:1",
                        "partition:2",
                        "allocate",
                        "publish");
        assertThat(job.run(DAY)).isEqualTo(first);
        assertThat(matching.recentRuns(9)).containsExactly(first);
        assertThat(matching.withdraw(DAY)).isTrue();
        assertThat(job.run(DAY).pairs()).isEqualTo(first.pairs());
        assertThatThrownBy(() -> job.run(DAY.minusDays(1)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("has expired");
    }

    @RepeatedTest(3)
    void twoManagersAtOncePublishOneResult() {
        MatchingWorker worker = MatchingWorker.builder(matching).start();
        try (worker) {
            CompletableFuture<RunRecord> one =
                    inBackground(job(matching).remote().build());
            CompletableFuture<RunRecord> other =
                    inBackground(job(matching).remote().build());

            assertThat(one.join()).isEqualTo(other.join());
        }
        assertPublished(plain, DAY);
    }

    @Test
    void anInterruptedRunEndsAndTheNextFinishes() throws InterruptedException {
        MatchingJob job = job(matching).remote().build();
        CompletableFuture<Throwable> outcome = new CompletableFuture<>();
        Thread manager = new Thread(() -> outcome.complete(catchThrowable(() -> job.run(DAY))));
        manager.start();
        await(() -> !column("SELECT region FROM $schema.staged_channel_message").isEmpty());

        manager.interrupt();
        manager.join();

        assertThat(outcome.join()).isNotNull();
        assertThat(matching.recentRuns(9)).extracting(RunRecord::status).containsExactly(RunRecord.Status.FAILED);
        job(matching).build().run(DAY);
        assertPublished(plain, DAY);
    }

    @Test
    void lostStaleAndRepeatedRequestsDoNoHarm() {
        CompletableFuture<RunRecord> run = inBackground(job(matching).remote().build());
        await(() -> column("SELECT region FROM $schema.staged_channel_message").size() == 3);
        assertThat(column("SELECT encode(message_content, 'hex') FROM $schema.staged_channel_message"))
                .containsExactlyInAnyOrder("00000000", "00000001", "00000002");
        execute("""
                UPDATE $schema.staged_channel_message SET message_content = int4send(99) WHERE message_content = int4send(0);
                UPDATE $schema.staged_channel_message SET message_content = int4send(1) WHERE message_content = int4send(2);
                INSERT INTO $schema.staged_channel_message (message_id, group_key, created_date, message_content, region)
                SELECT message_id, group_key, 0, message_content, '17' FROM $schema.staged_channel_message
                """);

        MatchingWorker worker = MatchingWorker.builder(matching).start();
        try (worker) {
            run.join();
        }

        assertPublished(plain, DAY);
    }

    @Test
    void workersWithOtherRulesOrAnswersAreRefusedAndTheRightOneFinishes() {
        Matchmaker ours = withFilter((member, candidate) -> true);
        CompletableFuture<RunRecord> run =
                inBackground(job(matching(ours)).remote().build());
        MatchingWorker seeded = MatchingWorker.builder(
                        matching(Matchmaker.builder().seed(1).build()))
                .start();
        MatchingWorker filtered = MatchingWorker.builder(matching(withFilter((member, candidate) ->
                        member.id().length() == candidate.id().length())))
                .start();
        try (seeded;
                filtered) {
            await(() -> column("SELECT name FROM $schema.staged_worker WHERE refusal IS NOT NULL")
                            .size()
                    == 2);

            assertThatThrownBy(() ->
                            job(matching(ours)).remote(Duration.ZERO).build().run(DAY))
                    .isInstanceOf(JobFailedException.class)
                    .hasMessageContaining("0 of 3 partitions")
                    .hasMessageContaining(seeded.name() + " is refused, because its rules are")
                    .hasMessageContaining(
                            filtered.name() + " is refused, because its filters or scorer answer differently");

            MatchingWorker right = MatchingWorker.builder(matching(ours)).start();
            try (right) {
                run.join();
            }
        }
        assertPublished(ours, DAY);
    }

    @Test
    void aFailingStageEndsTheJobAndLeavesNothingAboutMembers() {
        AtomicBoolean isBroken = new AtomicBoolean(true);
        Matchmaker fragile = withFilter((member, candidate) -> {
            if (isBroken.get() && isScoringAPartition()) {
                throw new IllegalStateException("cannot judge " + member.id());
            }
            return true;
        });
        StoredMatching stored = matching(fragile);

        assertThatThrownBy(() -> job(stored).build().run(DAY)).isInstanceOf(StageException.class);
        MatchingWorker worker = MatchingWorker.builder(stored).start();
        try (worker) {
            assertThatThrownBy(() -> job(stored).partitions(1).remote().build().run(DAY))
                    .isInstanceOf(JobFailedException.class)
                    .hasMessageContaining("partition 0 failed 3 times, last with StageException on " + worker.name());
            assertThat(column("SELECT id FROM $schema.staging")).isEmpty();
            assertThat(stored.recentRuns(9)).extracting(RunRecord::status).containsOnly(RunRecord.Status.FAILED);
            assertThat(column("SELECT status FROM $schema.batch_step_execution"))
                    .doesNotContain("STARTING", "STARTED");
            assertThat(column("""
                    SELECT exit_message FROM $schema.batch_step_execution
                    UNION ALL SELECT exit_message FROM $schema.batch_job_execution
                    """)).noneMatch(message -> message.contains("member-"));

            isBroken.set(false);
            job(stored).remote().build().run(DAY);
        }
        assertPublished(fragile, DAY);
    }

    @Test
    void theJobStartsAgainIfAnEarlierDayIsPublishedMeanwhile() {
        CompletableFuture<RunRecord> run = inBackground(job(matching).remote().build());
        await(() -> !column("SELECT region FROM $schema.staged_channel_message").isEmpty());

        matching.run(DAY.minusDays(1));
        MatchingWorker worker = MatchingWorker.builder(matching).start();
        try (worker) {
            run.join();
        }

        Market market = Market.builder()
                .members(MEMBERS)
                .introductions(plain.match(MEMBERS, DAY.minusDays(1)))
                .build();
        assertThat(published(DAY)).isEqualTo(plain.match(market, DAY).stream().toList());
    }

    @Test
    void aHostsOperatorCanStopAndRestartIt() throws Exception {
        StagedRun earlier = matching.staging().start(DAY, 2);
        earlier.freeze();
        earlier.score(0);
        Job job = job(matching).remote().build().job();
        MapJobRegistry registry = new MapJobRegistry();
        registry.register(job);
        TaskExecutorJobOperator operator = new TaskExecutorJobOperator();
        operator.setJobRepository(repository);
        operator.setJobRegistry(registry);
        operator.setTaskExecutor(new SimpleAsyncTaskExecutor());
        operator.setObservationRegistry(ObservationRegistry.NOOP);
        assertThatThrownBy(() -> operator.start(job, new JobParameters()))
                .isInstanceOf(InvalidJobParametersException.class);

        long stopped = operator.start(
                        job,
                        new JobParametersBuilder().addLocalDate("date", DAY).toJobParameters())
                .getId();
        await(() -> !column("SELECT region FROM $schema.staged_channel_message").isEmpty());
        operator.stop(repository.getJobExecution(stopped));
        await(() -> matching.recentRuns(1).get(0).status() == RunRecord.Status.FAILED);
        await(() -> repository.getJobExecution(stopped).getStatus() == BatchStatus.STOPPED);
        MatchingWorker worker = MatchingWorker.builder(matching).start();
        try (worker) {
            long restarted =
                    operator.restart(repository.getJobExecution(stopped)).getId();
            await(() -> !repository.getJobExecution(restarted).isRunning());
            JobExecution execution = repository.getJobExecution(restarted);

            assertThat(execution.getStatus()).isEqualTo(BatchStatus.COMPLETED);
            assertThat(execution.getStepExecutions())
                    .extracting(step -> step.getStepName() + " " + step.getWriteCount())
                    .contains("score 2")
                    .noneMatch(step -> step.startsWith("partition:0"));
        }
        assertPublished(plain, DAY);
    }

    private static boolean isScoringAPartition() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getClassName().equals(PartitionedRun.class.getName())
                        && frame.getMethodName().equals("score")));
    }

    private static Matchmaker withFilter(CandidateFilter filter) {
        return Matchmaker.builder().filter(filter).threads(1).build();
    }

    private static CompletableFuture<RunRecord> inBackground(MatchingJob job) {
        return CompletableFuture.supplyAsync(() -> job.run(DAY), new SimpleAsyncTaskExecutor());
    }

    private static void await(BooleanSupplier condition) {
        try {
            while (!condition.getAsBoolean()) {
                Thread.sleep(20);
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private StoredMatching matching(Matchmaker matchmaker) {
        return StoredMatching.builder(database).matchmaker(matchmaker).build();
    }

    private MatchingJob.Builder job(StoredMatching stored) {
        return MatchingJob.builder(stored, repository).partitions(3);
    }

    private void assertPublished(Matchmaker matchmaker, LocalDate date) {
        assertThat(published(date))
                .isNotEmpty()
                .isEqualTo(matchmaker.match(MEMBERS, date).stream().toList());
        for (String table :
                List.of("staging", "staged_chunk", "staged_partition", "staged_worker", "staged_channel_message")) {
            assertThat(column("SELECT 1 FROM $schema." + table)).as(table).isEmpty();
        }
    }

    private List<Match> published(LocalDate date) {
        return matching.introductionsOn(date).stream()
                .map(one -> new Match(one.memberId(), one.partnerId(), one.slot(), one.score()))
                .toList();
    }

    private List<String> column(String query) {
        return new JdbcTemplate(server.getPostgresDatabase())
                .queryForList(query.replace("$schema", database.schema()), String.class);
    }

    private void execute(String statements) {
        new JdbcTemplate(server.getPostgresDatabase()).execute(statements.replace("$schema", database.schema()));
    }
}
