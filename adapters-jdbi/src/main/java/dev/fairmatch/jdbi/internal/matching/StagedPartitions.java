package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.staging.StagedProgress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The partitions of one snapshot. A write for a snapshot that has gone changes nothing. */
record StagedPartitions(Sql sql, long snapshot) {
    private static final int MAX_FAILURES = 3;

    void create(int count) {
        sql.update("""
                INSERT INTO $schema.staged_partition (staging_id, number) SELECT :snapshot, generate_series(0, :count - 1)
                """).bind("snapshot", snapshot).bind("count", count).execute();
    }

    /** Every machine gets the same result, so the first to arrive stays. */
    void save(int partition, byte[] result, String scoredBy) {
        sql.update("""
                UPDATE $schema.staged_partition SET result = :result, scored_by = :scoredBy
                WHERE staging_id = :snapshot AND number = :partition AND result IS NULL
                """)
                .bind("result", result)
                .bind("scoredBy", scoredBy)
                .bind("snapshot", snapshot)
                .bind("partition", partition)
                .execute();
    }

    void countFailure(int partition, String failure) {
        sql.update("""
                UPDATE $schema.staged_partition SET failures = failures + 1, failure = :failure
                WHERE staging_id = :snapshot AND number = :partition
                """)
                .bind("failure", failure)
                .bind("snapshot", snapshot)
                .bind("partition", partition)
                .execute();
    }

    Optional<byte[]> result(int partition) {
        List<byte[]> found = new ArrayList<>();
        sql.copyOut(
                "SELECT result FROM $schema.staged_partition WHERE result IS NOT NULL AND staging_id = " + snapshot
                        + " AND number = " + partition,
                row -> found.add(row.bytes()));
        return found.stream().findFirst();
    }

    /** Empty if the snapshot is stale or gone, or if only a new one could put the remaining workers to use. */
    Optional<StagedProgress> progress() {
        StagedWorkers.Census workers = new StagedWorkers(sql, snapshot).census();
        Map<Integer, String> scoredBy = new HashMap<>();
        List<Integer> unfinished = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        Sql.forEach(sql.query("""
                        SELECT number, scored_by, failures, failure
                        FROM $schema.staged_partition JOIN $schema.staging ON id = staging_id
                        WHERE id = :snapshot AND %s ORDER BY number
                        """.formatted(StagedSnapshot.IS_CURRENT)).bind("snapshot", snapshot), row -> {
            int number = row.getInt("number");
            String worker = row.getString("scored_by");
            if (worker != null) {
                scoredBy.put(number, worker);
                return;
            }
            unfinished.add(number);
            if (row.getInt("failures") >= MAX_FAILURES) {
                failures.add("partition " + number + " failed " + MAX_FAILURES + " times, last with "
                        + row.getString("failure") + "; that worker's log has the cause");
            }
        });
        int count = scoredBy.size() + unfinished.size();
        if (count == 0 || (!unfinished.isEmpty() && workers.alive() == 0 && workers.anyIsLate())) {
            return Optional.empty();
        }
        unfinished.removeAll(workers.held());
        return Optional.of(new StagedProgress(
                snapshot,
                count,
                scoredBy,
                unfinished,
                workers.alive(),
                workers.refusals(),
                failures.stream().findFirst()));
    }
}
