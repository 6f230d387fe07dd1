package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Sql;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who works on one snapshot. Leases go by the database's clock, so the machines' own may differ. */
record StagedWorkers(Sql sql, long snapshot) {
    /** Where a worker stands. It says so afresh with each heartbeat, so no lost write leaves a partition held. */
    record Standing(@Nullable Integer partition, @Nullable String refusal, boolean isLate) {
        static final Standing IDLE = new Standing(null, null, false);
    }

    /** Of those whose lease holds: how many can work, and which partitions they have. */
    record Census(int alive, Set<Integer> held, Map<String, String> refusals, boolean anyIsLate) {}

    void report(String name, Standing standing, Duration lease) {
        // The lock turns a snapshot that is being deleted into no row, and not a broken foreign key.
        sql.update("""
                INSERT INTO $schema.staged_worker (staging_id, name, alive_until, partition, refusal, is_late)
                SELECT id, :name, clock_timestamp() + :millis * interval '1 millisecond', :partition, :refusal, :isLate
                FROM $schema.staging WHERE id = :snapshot FOR KEY SHARE
                ON CONFLICT (staging_id, name) DO UPDATE
                SET alive_until = excluded.alive_until, partition = excluded.partition, refusal = excluded.refusal,
                    is_late = excluded.is_late
                """)
                .bind("name", name)
                .bind("millis", lease.toMillis())
                .bind("partition", standing.partition)
                .bind("refusal", standing.refusal)
                .bind("isLate", standing.isLate)
                .bind("snapshot", snapshot)
                .execute();
    }

    /** Takes no lock: two who ask at once both score the partition, which only costs time. */
    boolean isOpenTo(String name, int partition) {
        return sql.query("""
                SELECT EXISTS (SELECT FROM $schema.staged_partition
                               WHERE staging_id = :snapshot AND number = :partition AND result IS NULL)
                   AND NOT EXISTS (SELECT FROM $schema.staged_worker
                                   WHERE staging_id = :snapshot AND partition = :partition AND name <> :name
                                     AND alive_until > clock_timestamp())
                """)
                .bind("snapshot", snapshot)
                .bind("partition", partition)
                .bind("name", name)
                .mapTo(Boolean.class)
                .one();
    }

    Census census() {
        List<Map.Entry<String, Standing>> present = Sql.list(
                sql.query("""
                        SELECT name, partition, refusal, is_late FROM $schema.staged_worker
                        WHERE staging_id = :snapshot AND alive_until > clock_timestamp()
                        """).bind("snapshot", snapshot),
                row -> Map.entry(
                        row.getString("name"),
                        new Standing(
                                row.getObject("partition", Integer.class),
                                row.getString("refusal"),
                                row.getBoolean("is_late"))));
        Set<Integer> held = new HashSet<>();
        Map<String, String> refusals = new HashMap<>();
        for (Map.Entry<String, Standing> worker : present) {
            Standing standing = worker.getValue();
            if (standing.refusal != null) {
                refusals.put(worker.getKey(), standing.refusal);
            } else if (standing.partition != null) {
                held.add(standing.partition);
            }
        }
        return new Census(
                present.size() - refusals.size(),
                held,
                refusals,
                present.stream().anyMatch(worker -> worker.getValue().isLate));
    }
}
