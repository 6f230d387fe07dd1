package dev.fairmatch.redis;

import dev.fairmatch.party.PartyStoreContract;
import dev.fairmatch.party.store.PartyStore;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.RedisClusterClient;

/** One node with every slot, which refuses a script whose keys are in different slots just as a larger cluster does. */
@EnabledIf(RedisServer.IS_INSTALLED)
class RedisClusterTest extends PartyStoreContract {
    private static RedisServer server;
    private static RedisClusterClient cluster;
    private static int prefixes;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException, InterruptedException {
        server = new RedisServer(
                folder,
                "--cluster-enabled",
                "yes",
                "--cluster-announce-ip",
                "127.0.0.1",
                "--cluster-port",
                Integer.toString(RedisServer.freePort()));
        try (Jedis node = server.connect()) {
            node.clusterAddSlotsRange(0, 16_383);
            while (!node.clusterInfo().contains("cluster_state:ok")) {
                Thread.sleep(20);
            }
        }
        cluster = RedisClusterClient.create(new HostAndPort("127.0.0.1", server.port));
    }

    @AfterAll
    static void stop() {
        cluster.close();
        server.close();
    }

    @Override
    protected PartyStore emptyStore() {
        return new RedisPartyStore(cluster, "test" + prefixes++);
    }
}
