package dev.fairmatch.benchmarks.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;

/** Runs the parts that are named, or all. It replaces any schema whose name starts with {@code bench_}. */
public final class DatabaseBenchmarks {
    private DatabaseBenchmarks() {}

    public static void main(String[] args) throws Exception {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(System.getenv("FAIRMATCH_TEST_DATABASE_URL"));
        config.addDataSourceProperty("reWriteBatchedInserts", "true");
        config.setMaximumPoolSize(16);
        try (HikariDataSource pool = new HikariDataSource(config)) {
            Server server = new Server(pool);
            for (String part : args.length > 0
                    ? args
                    : new String[] {
                        "ticks", "backlogs", "matching", "history", "candidates", "joins", "queues", "updates"
                    }) {
                switch (part) {
                    case "ticks" -> new Ticks(server).besideSpringBatch();
                    case "backlogs" -> new Ticks(server).byBacklog();
                    case "matching" -> new DailyRuns(server).besideFloors();
                    case "history" -> new DailyRuns(server).withHistory();
                    case "candidates" -> new DailyRuns(server).candidates();
                    case "joins" -> new Parties(server).besidePeers();
                    case "queues" -> new Parties(server).byQueueLength();
                    case "updates" -> new Updates(server).besideStatements();
                    default -> throw new IllegalArgumentException("there is no part named " + part);
                }
            }
        }
    }
}
