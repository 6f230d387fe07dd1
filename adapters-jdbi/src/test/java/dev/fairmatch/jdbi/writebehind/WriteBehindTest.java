package dev.fairmatch.jdbi.writebehind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.TestSchema;
import dev.fairmatch.jdbi.TestServer;
import dev.fairmatch.testing.ChildJvm;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WriteBehindTest {
    private final TestSchema schema = new TestSchema();
    private final Hooked writer = new Hooked(table(schema.name));
    private final WriteBehind.Builder<String, Integer> builder = WriteBehind.builder(TestServer.POOL, writer);

    /** The real writer, with something to do before each batch. */
    private static final class Hooked implements RowWriter<String, Integer> {
        final RowWriter<String, Integer> real;
        final AtomicInteger batches = new AtomicInteger();
        volatile Runnable before = () -> {};
        volatile boolean isDown;

        Hooked(RowWriter<String, Integer> real) {
            this.real = real;
        }

        @Override
        public Set<String> write(Connection connection, List<Change<String, Integer>> changes) throws SQLException {
            batches.incrementAndGet();
            before.run();
            if (isDown) {
                throw new SQLException("down", "08006");
            }
            return real.write(connection, changes);
        }

        @Override
        public Optional<Integer> read(Connection connection, String key) throws SQLException {
            return real.read(connection, key);
        }
    }

    /** Takes a URL and a schema, and prints each update that is acknowledged, until it is killed. */
    public static void main(String[] args) {
        WriteBehind<String, Integer> stock = WriteBehind.builder(
                        Database.connect(args[0], null).dataSource(), table(args[1]))
                .capacity(500, Duration.ofMinutes(1))
                .build();
        for (int version = 0; ; version++) {
            String line = "k" + version % 300 + " " + version;
            CompletableFuture<?> unused =
                    stock.put("k" + version % 300, version, version).thenRun(() -> System.out.println(line));
        }
    }

    @BeforeEach
    void createTable() {
        schema.execute(
                "CREATE SCHEMA $schema; CREATE TABLE $schema.stock (sku text PRIMARY KEY, count integer CHECK (count >= 0), version bigint NOT NULL, deleted boolean NOT NULL)");
    }

    @AfterEach
    void drop() {
        schema.close();
    }

    @Test
    void aPutDuringAFlushIsReadAtOnceAndWrittenAfterIt() {
        try (WriteBehind<String, Integer> stock = builder.build()) {
            CompletableFuture<Void> resume = pauseIn(() -> stock.put("k", 1, 1));
            CompletableFuture<Saved> second = stock.put("k", 2, 2);
            assertThat(stock.get("k")).contains(2);
            assertThat(second).isNotDone();

            resume.complete(null);

            assertThat(second.join()).isEqualTo(Saved.STORED);
            assertThat(stock.get("k")).contains(2);
            assertThat(stored()).containsExactly("k=2");
        }
    }

    @Test
    void aDeleteIsReadWhileItWaitsAndNoOlderVersionUndoesIt() {
        try (WriteBehind<String, Integer> stock =
                        builder.delay(Duration.ofDays(1), key -> "all").build();
                WriteBehind<String, Integer> otherNode =
                        WriteBehind.builder(TestServer.POOL, writer).build()) {
            otherNode.put("k", 1, 1).join();
            CompletableFuture<Saved> delete = stock.delete("k", 3);
            CompletableFuture<Saved> stale = stock.put("k", 9, 2);
            assertThat(List.of(stock.get("k"), otherNode.get("k"))).containsExactly(Optional.empty(), Optional.of(1));

            stock.flush("all").join();

            assertThat(List.of(
                            delete.join(),
                            stale.join(),
                            otherNode.put("k", 2, 2).join()))
                    .containsExactly(Saved.STORED, Saved.SUPERSEDED, Saved.SUPERSEDED);
            assertThat(otherNode.get("k")).isEmpty();
        }
    }

    @Test
    void aRejectedValueFailsAloneAndTheOneThatItReplacedIsWritten() {
        List<CompletableFuture<Saved>> futures;
        try (WriteBehind<String, Integer> stock =
                builder.delay(Duration.ofDays(1), key -> key).build()) {
            futures = List.of(
                    stock.put("a", 1, 1),
                    stock.put("k", 5, 1),
                    stock.put("k", -1, 2),
                    stock.put("nul\0", 1, 1),
                    stock.put("z'\"", 2, 1));
        }

        assertThat(futures)
                .map(CompletableFuture::isCompletedExceptionally)
                .containsExactly(false, false, true, true, false);
        assertThat(stored()).containsExactly("a=1", "k=5", "z'\"=2");
    }

    @Test
    void valuesAreReadAsTheirColumnsTypesAndNeverCut() {
        schema.execute(
                "CREATE TABLE $schema.typed (id uuid PRIMARY KEY, code varchar(3), data jsonb, version bigint, deleted boolean)");
        RowWriter<UUID, String> rows = new VersionedUpsert<>(
                schema.name + ".typed",
                Map.of("id", id -> id),
                Map.of("code", code -> code, "data", code -> "[1]"),
                row -> row.getString("code") + row.getString("data"));
        try (WriteBehind<UUID, String> typed =
                WriteBehind.builder(TestServer.POOL, rows).build()) {
            typed.put(new UUID(1, 2), "abc", 1).join();

            assertThatThrownBy(() -> typed.put(new UUID(1, 2), "abcd", 2).join())
                    .hasMessageContaining("too long");
            assertThat(typed.get(new UUID(1, 2))).contains("abc[1]");
        }
    }

    @Test
    void rowsFromBeforeTheVersionColumnAndBytesAreWritten() {
        schema.execute(
                "CREATE TABLE $schema.old (id integer PRIMARY KEY, data bytea, version bigint, deleted boolean); INSERT INTO $schema.old VALUES (1, 'x')");
        RowWriter<Integer, byte[]> rows = new VersionedUpsert<>(
                schema.name + ".old", Map.of("id", id -> id), Map.of("data", bytes -> bytes), row -> row.getBytes(1));
        try (WriteBehind<Integer, byte[]> old =
                WriteBehind.builder(TestServer.POOL, rows).build()) {
            assertThat(old.get(1)).isPresent();
            CompletableFuture<Saved> put = old.put(1, new byte[] {0, -1}, 0);
            old.flush("any group, since there are none").join();

            assertThat(put.join()).isEqualTo(Saved.STORED);
            assertThat(old.get(1).orElseThrow()).containsExactly(0, -1);
        }
    }

    @Test
    void anUpdateThatOnlyARejectedOneOutrankedIsStored() {
        try (WriteBehind<String, Integer> stock =
                builder.delay(Duration.ofDays(1), key -> key).build()) {
            List<CompletableFuture<Saved>> futures = List.of(stock.put("k", -9, 9), stock.put("k", 3, 3));
            stock.flush("k").join();

            assertThat(futures.get(1).join()).isEqualTo(Saved.STORED);
        }
    }

    @Test
    void aDelayCoalescesAndEndsByItselfAndAFlushIsForOneGroup() {
        try (WriteBehind<String, Integer> held =
                        builder.delay(Duration.ofDays(1), key -> key.charAt(0)).build();
                WriteBehind<String, Integer> brief =
                        builder.delay(Duration.ofMillis(5), key -> key).build()) {
            List<CompletableFuture<Saved>> ofA =
                    IntStream.range(0, 100).mapToObj(i -> held.put("a", i, i)).toList();
            CompletableFuture<Saved> ofB = held.put("b", 1, 1);
            held.flush('a').join();

            assertThat(ofA).allMatch(future -> future.join() == Saved.STORED);
            assertThat(writer.batches).hasValue(1);
            assertThat(ofB).isNotDone();
            assertThat(brief.put("c", 1, 1).join()).isEqualTo(Saved.STORED);
        }
        assertThat(stored()).containsExactly("a=99", "b=1", "c=1");
    }

    @Test
    void whileTheDatabaseIsAwayUpdatesWaitWithinTheBoundAndThenGoThrough() {
        writer.isDown = true;
        try (WriteBehind<String, Integer> stock =
                builder.capacity(50, Duration.ZERO).build()) {
            List<CompletableFuture<Saved>> futures = IntStream.range(0, 50)
                    .mapToObj(i -> stock.put("k" + i % 2, i, i))
                    .toList();
            assertThatThrownBy(() -> stock.put("more", 1, 1))
                    .isInstanceOf(RejectedExecutionException.class)
                    .hasMessageContaining("full");
            assertThat(futures).noneMatch(CompletableFuture::isDone);

            writer.isDown = false;

            assertThat(futures).allMatch(future -> future.join() == Saved.STORED);
            assertThat(stock.waiting()).isZero();
        }
    }

    @Test
    void closingWithoutADatabaseFailsWhatWaitsAndRefusesMore() {
        writer.isDown = true;
        WriteBehind<String, Integer> stock = builder.closeWithin(Duration.ZERO).build();
        CompletableFuture<Saved> future = stock.put("k", 1, 1);

        stock.close();

        assertThatThrownBy(future::join).hasMessageContaining("closed before");
        assertThatThrownBy(() -> stock.put("k", 1, 1)).isInstanceOf(RejectedExecutionException.class);
    }

    @Test
    void aHundredThousandGroupsShareTwoThreadsThatEndAndComeBack() throws InterruptedException {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        writer.before = () -> threads.add(Thread.currentThread());
        try (WriteBehind<String, Integer> stock = builder.delay(Duration.ofMillis(50), key -> key)
                .quietSpell(Duration.ofMillis(500))
                .build()) {
            long before = Thread.activeCount();
            List<CompletableFuture<Saved>> futures = IntStream.range(0, 100_000)
                    .mapToObj(i -> stock.put("k" + i, i, 1))
                    .toList();
            assertThat(Thread.activeCount()).isLessThan((int) before + 5);
            futures.forEach(CompletableFuture::join);

            for (Thread thread : threads) {
                thread.join(60_000);
                assertThat(thread.isAlive()).isFalse();
            }
            assertThat(stock.put("late", 1, 1).join()).isEqualTo(Saved.STORED);
        }
    }

    @Test
    void aPutAsTheQuietSpellEndsIsFlushed() {
        try (WriteBehind<String, Integer> stock =
                builder.quietSpell(Duration.ofNanos(1)).build()) {
            assertThat(IntStream.range(0, 300).mapToObj(i -> stock.put("k", i, i)))
                    .allMatch(future -> future.join() == Saved.STORED);
            assertThat(IntStream.range(300, 600)
                            .mapToObj(i -> stock.put("k", i, i)
                                    .orTimeout(1, TimeUnit.MINUTES)
                                    .join()))
                    .containsOnly(Saved.STORED);
        }
    }

    @Test
    void twoNodesOnTheSameKeysEndAtTheNewestVersions() {
        List<Integer> versions =
                new ArrayList<>(IntStream.range(0, 20_000).boxed().toList());
        Collections.shuffle(versions, new Random(1));
        try (WriteBehind<String, Integer> one = builder.build();
                WriteBehind<String, Integer> other = builder.build()) {
            assertThat(versions.parallelStream()
                            .map(version -> (version % 7 < 3 ? one : other).put("k" + version % 100, version, version))
                            .toList())
                    .allMatch(future -> future.join() != null);
        }

        assertThat(stored())
                .containsExactlyInAnyOrderElementsOf(IntStream.range(19_900, 20_000)
                        .mapToObj(version -> "k" + version % 100 + "=" + version)
                        .toList());
    }

    @Test
    void afterAKillEveryAcknowledgedUpdateIsStored() throws IOException, InterruptedException {
        Process node = ChildJvm.start(List.of(getClass().getName(), TestServer.URL, schema.name));
        Map<String, Integer> acknowledged = new HashMap<>();
        AtomicInteger lines = new AtomicInteger();
        node.inputReader(StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.split(" ", -1))
                .forEach(update -> {
                    acknowledged.merge(update[0], Integer.valueOf(update[1]), Math::max);
                    if (lines.incrementAndGet() == 20_000) {
                        node.toHandle().destroyForcibly();
                    }
                });

        assertThat(node.waitFor()).isEqualTo(137);
        try (WriteBehind<String, Integer> stock = builder.build()) {
            assertThat(acknowledged)
                    .hasSize(300)
                    .allSatisfy((key, version) ->
                            assertThat(stock.get(key).orElseThrow()).isGreaterThanOrEqualTo(version));
        }
    }

    private CompletableFuture<Void> pauseIn(Supplier<CompletableFuture<Saved>> put) {
        CompletableFuture<Void> inside = new CompletableFuture<>();
        CompletableFuture<Void> resume = new CompletableFuture<>();
        writer.before = () -> {
            inside.complete(null);
            resume.join();
        };
        CompletableFuture<Saved> first = put.get();
        inside.join();
        assertThat(first).isNotDone();
        return resume;
    }

    private List<String> stored() {
        return schema.column("SELECT sku || '=' || count FROM $schema.stock WHERE NOT deleted ORDER BY sku");
    }

    private static VersionedUpsert<String, Integer> table(String schema) {
        return new VersionedUpsert<>(
                schema + ".stock",
                Map.of("sku", key -> key),
                Map.of("count", count -> count),
                row -> row.getInt("count"));
    }
}
