package dev.fairmatch.benchmarks.database;

import dev.fairmatch.benchmarks.Race;
import dev.fairmatch.party.PartyCommand;
import dev.fairmatch.party.PartyQueue;
import dev.fairmatch.party.store.PartyStore;
import dev.fairmatch.redis.RedisPartyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.RedisClient;

/** The party queue on each store. Redis is at {@code FAIRMATCH_TEST_REDIS_PORT} on loopback. */
final class Parties {
    private static final int CLIENTS = 16;
    private static final int JOINS = 8000;
    private static final int SEATS = 4;
    private static final int SAMPLE = 1000;

    private final Server server;

    Parties(Server server) {
        this.server = server;
    }

    void besidePeers() throws Exception {
        PartyQueue postgres = new PartyQueue(server.fresh("bench_parties").partyStore());
        LockingJoin peer = new LockingJoin(server);
        for (int parties : new int[] {JOINS / SEATS, 0}) {
            String kind = parties == 0 ? "who all wait" : "who are all seated";
            new Race(JOINS + " joins from 16 clients, " + kind + ", on PostgreSQL")
                    .add(
                            "fairmatch",
                            round -> open(postgres, kind + round, parties),
                            round -> joinAll(postgres, kind + round),
                            1)
                    .add(
                            "a transaction for each join",
                            round -> peer.open(kind + round, parties, SEATS),
                            round -> fromClients(person -> peer.join(kind + round, person)),
                            1)
                    .run(3, 5);
        }
        try (RedisClient redis = redis()) {
            PartyQueue queue = new PartyQueue(new RedisPartyStore(redis, "bench-" + UUID.randomUUID()));
            new Race(JOINS + " joins from 16 clients, on Redis")
                    .add("fairmatch, all wait", round -> joinAll(queue, "waiting" + round))
                    .add(
                            "fairmatch, all seated",
                            round -> open(queue, "seated" + round, JOINS / SEATS),
                            round -> joinAll(queue, "seated" + round),
                            1)
                    .add("a bare RPUSH", round -> fromClients(person -> redis.rpush("list" + round, person)))
                    .run(3, 5);
        }
    }

    void byQueueLength() throws Exception {
        try (RedisClient redis = redis()) {
            byQueueLength("in memory", PartyStore.inMemory(), 60);
            byQueueLength("on PostgreSQL", server.fresh("bench_parties").partyStore(), 3);
            byQueueLength("on Redis", new RedisPartyStore(redis, "bench-" + UUID.randomUUID()), 3);
        }
    }

    /** Each round cancels people from all over the queue, and lets them join again, so that its length stays. */
    private void byQueueLength(String where, PartyStore store, int warmUps) throws Exception {
        PartyQueue queue = new PartyQueue(store);

        Race race = new Race("One call " + where + ", by the number who wait");
        AtomicLong requests = new AtomicLong();
        Random random = new Random(0);
        for (int length : new int[] {1000, 1_000_000}) {
            String service = "length" + length;
            for (int first = 0; first < length + SAMPLE / 2; first += 500) {
                queue.executeAll(
                        service,
                        "fill" + first,
                        IntStream.range(first, first + 500)
                                .mapToObj(i -> new PartyCommand.Join("p" + i))
                                .toList());
            }
            List<String> people = new ArrayList<>();
            Race.Lap draw = round -> {
                people.clear();
                random.ints(0, length + SAMPLE / 2).distinct().limit(SAMPLE).forEach(i -> people.add("p" + i));
            };
            Consumer<PartyCommand> send = command -> queue.execute(service, "r" + requests.getAndIncrement(), command);
            race.add(
                            "position, " + length,
                            draw,
                            round -> people.forEach(person ->
                                    queue.standing(service, person).position().orElseThrow()),
                            1.0 / SAMPLE)
                    .add(
                            "cancel, " + length,
                            draw,
                            round -> people.forEach(person -> send.accept(new PartyCommand.Cancel(person))),
                            1.0 / SAMPLE)
                    .add(
                            "join, " + length,
                            round -> {},
                            round -> people.forEach(person -> send.accept(new PartyCommand.Join(person))),
                            1.0 / SAMPLE);
        }
        server.tidy();

        race.run(warmUps, warmUps + 4);
    }

    private static void open(PartyQueue queue, String service, int parties) {
        queue.executeAll(
                service,
                "open",
                IntStream.range(0, parties)
                        .mapToObj(i -> new PartyCommand.Open("leader" + i, SEATS))
                        .toList());
    }

    private static void joinAll(PartyQueue queue, String service) throws Exception {
        fromClients(person -> queue.execute(service, person, new PartyCommand.Join(person)));
    }

    private static void fromClients(Consumer<String> join) throws Exception {
        Clients.run(CLIENTS, JOINS, number -> join.accept("person" + number));
    }

    private static RedisClient redis() {
        ConnectionPoolConfig pool = new ConnectionPoolConfig();
        pool.setMaxTotal(CLIENTS);
        pool.setMaxIdle(CLIENTS);
        RedisClient redis = RedisClient.builder()
                .hostAndPort("127.0.0.1", Integer.parseInt(System.getenv("FAIRMATCH_TEST_REDIS_PORT")))
                .poolConfig(pool)
                .build();
        return redis;
    }
}
