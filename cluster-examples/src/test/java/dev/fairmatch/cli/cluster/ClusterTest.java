package dev.fairmatch.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.batch.JobRepositories;
import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Main;
import dev.fairmatch.cli.database.DbCommand;
import dev.fairmatch.examples.cluster.AcrossMachines;
import dev.fairmatch.examples.cluster.MatchingBeans;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.StoredMatching;
import io.micrometer.observation.ObservationRegistry;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.parameters.JobParametersBuilder;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.task.SyncTaskExecutor;
import org.springframework.jdbc.core.JdbcTemplate;

/** Real processes. A trigger holds whoever has partition 1 just before its result is stored, so no kill depends on timing. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ClusterTest {
    private static final String DATE = "--date=2027-01-02";

    @TempDir
    static Path folder;

    private static EmbeddedPostgres server;
    private static String url;
    private static String members;
    private static String singleProcess;

    private final String schema = "s" + UUID.randomUUID().toString().replace("-", "");
    private final JdbcTemplate jdbc = new JdbcTemplate(server.getPostgresDatabase());
    private final List<Process> processes = new ArrayList<>();

    private record Outcome(int status, String out, String err) {
        String result() {
            assertThat(status).as(err).isZero();
            return out;
        }
    }

    @BeforeAll
    static void start() throws IOException {
        server = EmbeddedPostgres.start();
        url = server.getJdbcUrl("postgres", "postgres");
        members = "--members=" + folder.resolve("members.csv");
        run(Main::run, "generate", "--count=2000", "--out=" + folder.resolve("members.csv"))
                .result();
        singleProcess = run(Main::run, "match", members, DATE).result();
        assertThat(singleProcess.lines().count()).isGreaterThan(4000);
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @AfterEach
    void endProcesses() throws InterruptedException {
        for (Process process : processes) {
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    void aManagerAndTwoWorkersWriteWhatMatchWould() throws IOException {
        Path history = Files.writeString(folder.resolve("history.csv"), singleProcess);
        Path stats = folder.resolve("stats.json");
        String[] inputs = {
            members,
            "--history=" + history,
            "--date=2027-01-03",
            "--seed=7",
            "--zone=Asia/Seoul",
            "--scorer=centered",
            "--trait-weights=ocean=2,values=1"
        };

        String written = run(ClusterCommand::run, with(inputs, "--workers=2", "--partitions=7", "--stats=" + stats))
                .result();

        assertThat(written)
                .isEqualTo(run(Main::run, with(new String[] {"match"}, inputs)).result());
        assertThat(Files.readString(stats))
                .contains(Stream.of("expire", "snapshot", "score", "allocate", "publish", "job")
                        .map(step -> '"' + step + "_seconds\": ")
                        .toList());
    }

    @Test
    void aKilledWorkersPartitionIsRedone() throws Exception {
        Process manager;
        long killed;
        Connection gate = importAndCloseGate();
        try (gate) {
            List<Process> workers = List.of(worker(), worker());
            manager = start("manager", DATE, "--partitions=4");
            String holder = await("""
                    SELECT application_name FROM pg_stat_activity
                    WHERE wait_event = 'advisory' AND query LIKE '%SET result%' ORDER BY query_start
                    """);
            Process victim = workers.get(Integer.parseInt(holder));
            killed = victim.pid();
            victim.destroyForcibly().waitFor();
        }

        assertThat(manager.waitFor()).isZero();
        assertThat(db("export", DATE)).isEqualTo(singleProcess);
        assertThat(column("SELECT scored_by FROM $schema.stored WHERE number = 1"))
                .singleElement()
                .asString()
                .doesNotStartWith("worker-" + killed + "-");
        assertThat(column("SELECT id FROM $schema.staging")).isEmpty();
    }

    @Test
    void aKilledManagerRestartsAndKeepsTheFinishedPartition() throws Exception {
        Process restarted;
        Connection gate = importAndCloseGate();
        try (gate) {
            worker();
            worker();
            Process manager = start("manager", DATE, "--partitions=2");
            await("SELECT number FROM $schema.stored");
            manager.destroyForcibly().waitFor();
            // The restart must go by the snapshot, and not by the members as they now are.
            execute("UPDATE $schema.member SET age = age + 20");
            restarted = start("manager", DATE, "--partitions=2");
            await(
                    "SELECT 1 FROM $schema.batch_step_execution WHERE job_execution_id = 2 AND step_name = 'partition:1'");
        }

        assertThat(restarted.waitFor()).isZero();
        assertThat(db("export", DATE)).isEqualTo(singleProcess);
        assertThat(column("SELECT number FROM $schema.stored")).containsExactly("0", "1");
        assertThat(
                        column(
                                "SELECT step_name || ' ' || write_count FROM $schema.batch_step_execution WHERE job_execution_id = 2"))
                .contains("score 2", "partition:1 1")
                .noneMatch(step -> step.startsWith("partition:0"));
        assertThat(column("SELECT status FROM $schema.batch_job_execution ORDER BY job_execution_id"))
                .containsExactly("FAILED", "COMPLETED");
        assertThat(column("SELECT id FROM $schema.staging")).isEmpty();
    }

    @Test
    void importedFilesCountAlthoughAnInterruptedRunLeftItsSnapshot() {
        db("migrate");
        try (Database database = Database.connect(url, null)) {
            StoredMatching.builder(database.inSchema(schema))
                    .build()
                    .staging()
                    .start(LocalDate.of(2027, 1, 2), 2)
                    .freeze();
        }
        String[] where = {"--url=" + url, "--schema=" + schema, DATE};

        assertThat(run(ClusterCommand::run, with(where, members, "--workers=1", "--partitions=2"))
                        .result())
                .isEqualTo(singleProcess);
        assertThat(run(ClusterCommand::run, with(new String[] {"manager", "--seed=5"}, where)).err)
                .contains("2027-01-02 has already run");
    }

    @Test
    void badOptionsAreRefusedBeforeAnythingStarts() {
        for (String[] refusal : new String[][] {
            {"--workers must be", members, "--workers=0"},
            {"partitions must be", members, "--partitions=0"},
            {"--members is missing", DATE},
            {"--temperature needs", members, "--temperature=1"},
            {"--url is missing", "worker"},
            {"--date comes before manager", DATE, "manager", "--url=" + url},
            {"--seed comes before worker", "--seed=5", "worker", "--url=" + url},
            {"holds a password", "manager", "--url=" + url + "&password=x"}
        }) {
            Outcome outcome =
                    run(ClusterCommand::run, Stream.of(refusal).skip(1).toArray(String[]::new));

            assertThat(outcome.status).isEqualTo(2);
            assertThat(outcome.err).hasLineCount(1).contains(refusal[0]);
        }
    }

    @Test
    void theExamplesRunWithAndWithoutASpringContext() throws Exception {
        AcrossMachines.main(new String[] {url});

        try (Database database = Database.connect(url, null);
                AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext()) {
            StoredMatching matching = StoredMatching.builder(database).build();
            JobRepository repository = JobRepositories.in(database);
            context.registerBean(StoredMatching.class, () -> matching);
            context.registerBean(JobRepository.class, () -> repository);
            context.register(MatchingBeans.class);
            context.refresh();
            TaskExecutorJobOperator operator = new TaskExecutorJobOperator();
            operator.setJobRepository(repository);
            operator.setTaskExecutor(new SyncTaskExecutor());
            operator.setObservationRegistry(ObservationRegistry.NOOP);

            assertThat(operator.start(
                                    context.getBean(Job.class),
                                    new JobParametersBuilder()
                                            .addString("date", "2027-01-03")
                                            .toJobParameters())
                            .getStatus())
                    .isEqualTo(BatchStatus.COMPLETED);
            assertThat(matching.introductionsOn(LocalDate.of(2027, 1, 2))).isNotEmpty();
            assertThat(matching.introductionsOn(LocalDate.of(2027, 1, 3))).isNotEmpty();
        }
    }

    /** The gate opens as the connection closes. The table {@code stored} lists every result that was committed. */
    private Connection importAndCloseGate() throws SQLException {
        db("migrate");
        db("import", members);
        execute("""
                CREATE TABLE $schema.stored (number integer, scored_by text);
                CREATE FUNCTION $schema.gate() RETURNS trigger LANGUAGE plpgsql AS $$
                BEGIN
                    PERFORM pg_advisory_xact_lock_shared(NEW.number);
                    INSERT INTO $schema.stored VALUES (NEW.number, NEW.scored_by);
                    RETURN NEW;
                END $$;
                CREATE TRIGGER gate BEFORE UPDATE OF result ON $schema.staged_partition
                    FOR EACH ROW EXECUTE FUNCTION $schema.gate()
                """);
        Connection gate = server.getPostgresDatabase().getConnection();
        gate.createStatement().execute("SELECT pg_advisory_lock(1)");
        return gate;
    }

    private Process worker() throws IOException {
        return start("worker", "--threads=1", "--lease-seconds=2");
    }

    /** Its connections are named by its place among the processes. */
    private Process start(String subcommand, String... options) throws IOException {
        String[] where = {subcommand, "--url=" + url + "&ApplicationName=" + processes.size(), "--schema=" + schema};
        Process process = ChildJvm.of(List.of(with(where, options)), null).start();
        processes.add(process);
        return process;
    }

    private String await(String query) throws InterruptedException {
        while (column(query).isEmpty()) {
            Thread.sleep(50);
        }
        return column(query).get(0);
    }

    private List<String> column(String query) {
        return jdbc.queryForList(query.replace("$schema", schema), String.class);
    }

    private void execute(String statements) {
        jdbc.execute(statements.replace("$schema", schema));
    }

    private String db(String... args) {
        return run(DbCommand::run, with(new String[] {"db", "--url=" + url, "--schema=" + schema}, args))
                .result();
    }

    private static String[] with(String[] first, String... more) {
        return Stream.concat(Stream.of(first), Stream.of(more)).toArray(String[]::new);
    }

    private static Outcome run(ToIntBiFunction<Console, String[]> command, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        int status = command.applyAsInt(new Console(out, new PrintWriter(err), false, Clock.systemUTC()), args);
        return new Outcome(status, out.toString(StandardCharsets.UTF_8), err.toString());
    }
}
