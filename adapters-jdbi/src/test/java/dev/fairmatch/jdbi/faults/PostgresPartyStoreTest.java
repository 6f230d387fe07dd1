package dev.fairmatch.jdbi.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.party.PartyCommand;
import dev.fairmatch.party.PartyQueue;
import dev.fairmatch.party.RefusedException;
import dev.fairmatch.party.ServerStoreContract;
import dev.fairmatch.party.Standing;
import dev.fairmatch.party.store.PartyStore;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresPartyStoreTest extends ServerStoreContract {
    private static CrashingServer server;
    private static int schemas;

    private final String schema = "parties" + schemas++;
    private final Database database = Database.connect(server.url(), null).inSchema(schema);

    public static void main(String[] args) {
        try (Database database = Database.connect(args[0], null)) {
            runClient(database.inSchema(args[1]).partyStore(), args[2], args[3]);
        }
    }

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        server = new CrashingServer(folder.resolve("data"));
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @AfterEach
    void disconnect() {
        database.close();
    }

    @Override
    protected PartyStore emptyStore() {
        database.migrate();
        return database.partyStore();
    }

    @Override
    protected List<String> client() {
        return List.of(getClass().getName(), server.url(), schema);
    }

    @Override
    protected void crashServer() throws IOException, InterruptedException {
        server.crashAndRestart();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCommandInTheHostsTransactionSharesItsFate(boolean commits) throws SQLException {
        try (Connection host = DriverManager.getConnection(server.url())) {
            host.setAutoCommit(false);
            PartyQueue joined = new PartyQueue(database.partyStoreIn(host));
            joined.execute("video", "1", new PartyCommand.Join("A"));
            assertThatThrownBy(() -> joined.execute("video", "2", new PartyCommand.Disband(1)))
                    .isInstanceOf(RefusedException.class);

            assertThat(joined.standing("video", "A")).isEqualTo(Standing.waitingAt(1));
            assertThat(queue.standing("video", "A")).isEqualTo(Standing.NONE);
            if (commits) {
                host.commit();
            }
        }

        assertThat(queue.standing("video", "A")).isEqualTo(commits ? Standing.waitingAt(1) : Standing.NONE);
    }

    @Test
    void positionsHoldAcrossTheLargestBuckets() throws SQLException {
        try (Connection connection = DriverManager.getConnection(server.url())) {
            for (int person = 1; person <= 5; person++) {
                queue.execute("video", "r" + person, new PartyCommand.Join("p" + person));
                connection
                        .createStatement()
                        .execute("UPDATE " + schema + ".party_service SET last_join = last_join * 300");
            }
        }

        assertThat(IntStream.rangeClosed(1, 5)
                        .mapToObj(person ->
                                queue.standing("video", "p" + person).position().orElseThrow()))
                .containsExactly(1L, 2L, 3L, 4L, 5L);
    }
}
