package dev.fairmatch.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairmatch.party.PartyCommand;
import dev.fairmatch.party.PartyQueue;
import dev.fairmatch.party.ServerStoreContract;
import dev.fairmatch.party.Standing;
import dev.fairmatch.party.store.PartyStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.RedisClient;

@EnabledIf(RedisServer.IS_INSTALLED)
class RedisPartyStoreTest extends ServerStoreContract {
    private static RedisServer server;
    private static int prefixes;

    private final String prefix = "test" + prefixes++;
    private final RedisClient redis = RedisClient.create("127.0.0.1", server.port);

    public static void main(String[] args) {
        try (RedisClient redis = RedisClient.create("127.0.0.1", Integer.parseInt(args[0]))) {
            runClient(new RedisPartyStore(redis, args[1]), args[2], args[3]);
        }
    }

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException, InterruptedException {
        server = new RedisServer(folder);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @AfterEach
    void disconnect() {
        redis.close();
    }

    @Override
    protected PartyStore emptyStore() {
        return new RedisPartyStore(redis, prefix);
    }

    @Override
    protected List<String> client() {
        return List.of(getClass().getName(), Integer.toString(server.port), prefix);
    }

    @Override
    protected void crashServer() throws IOException, InterruptedException {
        server.crashAndRestart();
    }

    @Test
    void aUserWhoLacksOneCommandWritesNothing() {
        try (Jedis admin = server.connect()) {
            admin.aclSetUser("limited", "on", ">word", "~*", "+@all", "-zremrangebyscore");
        }
        queue.execute("video", "1", new PartyCommand.Join("A"));

        try (RedisClient limited = RedisClient.create("127.0.0.1", server.port, "limited", "word")) {
            assertThatThrownBy(() -> new PartyQueue(new RedisPartyStore(limited, prefix))
                            .execute("video", "2", new PartyCommand.Open("L", 1)))
                    .hasMessageContaining("NOPERM ZREMRANGEBYSCORE");
        }
        assertThat(queue.standing("video", "A")).isEqualTo(Standing.waitingAt(1));
    }

    @Test
    void aCommitThatWouldFailHalfWayWritesNothing() {
        queue.execute("video", "1", new PartyCommand.Join("A"));
        redis.set(Key.HISTORY.of(prefix, "video"), "someone else's");

        assertThatThrownBy(() -> queue.execute("video", "2", new PartyCommand.Open("L", 1)))
                .hasMessageContaining("WRONGTYPE");
        assertThat(queue.standing("video", "A")).isEqualTo(Standing.waitingAt(1));
        assertThat(queue.events("video", 0, 10)).hasSize(1);
    }
}
