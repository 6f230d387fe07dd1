package dev.fairmatch.cli.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Main;
import dev.fairmatch.examples.database.NightlyRun;
import dev.fairmatch.examples.database.SaleInATransaction;
import dev.fairmatch.jdbi.Database;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DbCommandsTest {
    @TempDir
    static Path folder;

    private static EmbeddedPostgres server;
    private final String schema = "s" + UUID.randomUUID().toString().replace("-", "");

    private record Outcome(int status, String out, String err) {
        String result() {
            assertThat(status).as(err).isZero();
            return out;
        }

        String failure(int expected) {
            assertThat(status).as(err).isEqualTo(expected);
            assertThat(err).hasLineCount(1);
            return err;
        }
    }

    @BeforeAll
    static void start() throws IOException {
        server = EmbeddedPostgres.start();
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void exportsHaveTheBytesOfTheFileCommandDayAfterDay() throws IOException {
        String members = file(
                "members.csv",
                run("generate", "--count", "1500", "--shape", "lopsided").result());
        String blocks = file("blocks.csv", "member,blocked\nm1,m2\nm3,gone\n");
        String old = file(
                "old.csv",
                run("match", "--members", members, "--date", "2026-11-01").result());
        db("migrate").result();
        db("import", "--members", members, "--blocks", blocks, "--history", old).result();
        List<String> match = new ArrayList<>(
                List.of("match", "--members", members, "--blocks", blocks, "--history", old, "--seed", "7"));

        for (String date : List.of("2027-01-02", "2027-01-03")) {
            db("match", "--date", date, "--seed", "7").result();
            String expected = run(Stream.concat(match.stream(), Stream.of("--date", date))
                            .toArray(String[]::new))
                    .result();

            assertThat(db("export", "--date", date).result()).isEqualTo(expected);
            match.addAll(List.of("--history", file(date + ".csv", expected)));
        }
        assertThat(db("match", "--date", "2027-01-03").err()).contains("has already run");
        assertThat(db("match", "--date", "2027-01-03", "--top-up").err()).contains(" 0 pairs");
        assertThat(db("status").result())
                .containsSubsequence("2027-01-03", "top-up", "2027-01-03", "daily", "2027-01-02");
        assertThat(db("prune", "--before", "2027-01-01").err()).matches("Pairs removed: [1-9].*\\R");
        assertThat(db("export", "--date", "2027-01-04").failure(2)).contains("has not been matched");
    }

    @Test
    void ticksListWhatTheReplayOfTheFileDoes() throws IOException {
        String header = "id,seller,kind,amount,currency,occurred_at,order\n";
        String items = file("items.csv", header + """
                9,=big,sale,10.00,USD,2027-01-02,o
                1,=big,refund,5.00,USD,2027-01-02,o
                2,=big,sale,7.00,USD,2027-01-02,
                3,small,sale,700,KRW,2027-01-02,
                """);
        db("migrate").result();
        db("import", "--items", items, "--fee-percent", "10").result();
        assertThat(db("import", "--items", items).err()).contains("recorded: 0; known already: 4");
        assertThat(db("status").result()).contains("Unsettled items: 4; their sellers: 2");

        String first = db("settle", "--date", "2027-01-02", "--max-pages", "1", "--chunk-size", "2")
                .result();
        String second = db("settle", "--date", "2027-01-03", "--tick", "1", "--max-pages", "1", "--chunk-size", "2")
                .result();

        assertThat(first + second.substring(second.indexOf('\n') + 1))
                .isEqualTo(
                        run("settle", "--items", items, "--fee-percent", "10", "--max-pages", "1", "--chunk-size", "2")
                                .result());
        assertThat(db("settle", "--date", "2027-01-02", "--max-pages", "9", "--chunk-size", "9")
                        .result())
                .isEqualTo(first);
        assertThat(db("audit").result()).hasLineCount(1);
        assertThat(db("import", "--items", file("other.csv", header + "3,small,sale,800,KRW,2027-01-02,\n"))
                        .failure(2))
                .contains("sale 3");
    }

    @Test
    void placesAndGroupsAreStored() throws IOException {
        String members = file("places.csv", """
                id,gender,age,seeks,openness,power,latitude,longitude,max_km,city
                a,f,30,any,1,2,0,0,50,x
                b,f,30,any,1,2,0,1,,x
                c,f,30,any,2,1,0,0,,x
                d,f,30,any,1,2,0,0,,y
                """);
        db("migrate").result();
        db("import", "--members", members).result();
        assertThat(db("match", "--date", "2027-01-02", "--same", "city").failure(2))
                .contains("import the members with --same");
        db("import", "--members", members, "--same", "city").result();
        db("match", "--date", "2027-01-02", "--same", "city").result();

        assertThat(db("export", "--date", "2027-01-02").result())
                .hasLineCount(5)
                .isEqualTo(run("match", "--members", members, "--date", "2027-01-02", "--same", "city")
                        .result());
        assertThat(db("withdraw", "--date", "2027-01-02").err()).contains("is withdrawn");
    }

    @Test
    void scheduleMatchesTodayInItsZoneUntilItIsStopped() throws InterruptedException {
        db("migrate").result();
        assertThat(db("schedule", "--cron", "0 2 * * *", "--zone", "UTC").failure(2))
                .contains("six fields");
        Thread node = new Thread(() -> db("schedule", "--cron", "0 0 2 * * *", "--zone", "America/Chicago"));

        node.start();
        while (node.isAlive() && !db("status").result().contains("complete")) {
            Thread.sleep(50);
        }
        node.interrupt();
        node.join();

        assertThat(db("status").result()).containsPattern("2027-01-01 +daily +complete");
    }

    @Test
    void mistakesGetOneMessage() {
        assertThat(db("status").failure(1)).contains("migrate it first");
        assertThat(db("import").failure(2)).contains("--members");
        assertThat(run("db", "status").failure(2)).contains("--url or --data-dir");
        assertThat(run("db", "--url", url() + "&password=secret", "status").failure(2))
                .contains("PGPASSWORD")
                .doesNotContain("secret");
        assertThat(run("db", "--url", server.getJdbcUrl("postgres", "absent"), "status")
                        .failure(1))
                .contains("absent");
        assertThat(run("db", "migrate", "--print").result()).contains("CREATE TABLE \"fairmatch\".pair");
    }

    @Test
    void aDataFolderIsDurableAndPrivateAndKeepsItsData() throws IOException, SQLException {
        Path data = folder.resolve("my data");
        run("db", "--data-dir", data.toString(), "migrate").result();

        try (DataDirectory embedded = new DataDirectory(data, note -> {});
                Connection connection = DriverManager.getConnection(embedded.url(), null, embedded.password());
                ResultSet row = connection
                        .createStatement()
                        .executeQuery(
                                "SELECT current_setting('fsync') || current_setting('synchronous_commit') FROM fairmatch.schema_version")) {
            assertThat(row.next()).isTrue();
            assertThat(row.getString(1)).isEqualTo("onon");
            assertThatThrownBy(() -> DriverManager.getConnection(embedded.url(), null, "guess"))
                    .hasMessageContaining("password");
        }
    }

    @Test
    void theExamplesRun() throws SQLException, InterruptedException {
        PrintStream original = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            NightlyRun.main(new String[] {url()});
            SaleInATransaction.main(new String[] {url()});
        } finally {
            System.setOut(original);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8))
                .containsSubsequence("status=MATCHED", "Paying 80.00 USD to kiosk", "Discrepancies: []");

        try (Connection connection = DriverManager.getConnection(url())) {
            connection.createStatement().execute("""
                    CREATE TABLE users AS SELECT id, 'f' gender, DATE '2000-01-01' born, 'any' seeks,
                        ARRAY[1, 2, 3, 4, 5] scores, CAST(NULL AS date) closed_at, 'Seoul' city FROM generate_series(1, 3) id;
                    CREATE TABLE user_blocks AS SELECT 1 user_id, 2 target_id
                    """);
        }
        Database database = Database.on(server.getPostgresDatabase()).inSchema(schema);
        database.migrate();
        assertThat(NightlyRun.overHostTables(database)
                        .run(LocalDate.of(2027, 1, 2))
                        .pairs())
                .isEqualTo(2);
    }

    private static String url() {
        return server.getJdbcUrl("postgres", "postgres");
    }

    private static String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private Outcome db(String... args) {
        return run(Stream.concat(Stream.of("db", "--url", url(), "--schema", schema), Stream.of(args))
                .toArray(String[]::new));
    }

    private static Outcome run(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        Console console = new Console(
                out, new PrintWriter(err), false, Clock.fixed(Instant.parse("2027-01-02T00:00:00Z"), ZoneOffset.UTC));
        int status = args[0].equals("db") ? DbCommand.run(console, args) : Main.run(console, args);
        return new Outcome(status, out.toString(StandardCharsets.UTF_8), err.toString());
    }
}
