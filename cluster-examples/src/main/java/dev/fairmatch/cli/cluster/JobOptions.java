package dev.fairmatch.cli.cluster;

import dev.fairmatch.jdbi.staging.Staging;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that only the manager needs. */
final class JobOptions {
    @Option(names = "--date", paramLabel = "YYYY-MM-DD", description = "The business date. Default: today.")
    private @Nullable LocalDate date;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "Time zone of today and of timestamps in history, such as Asia/Seoul. Default: the system's.")
    private @Nullable ZoneId zone;

    @Option(
            names = "--stats",
            paramLabel = "FILE",
            description = "Write the seconds of each step and of the job as JSON.")
    @Nullable
    Path stats;

    int partitions = 64;

    @Option(names = "--partitions", paramLabel = "N", description = "How many parts the scoring has. Default: 64.")
    void partitions(int count) {
        partitions = Staging.checkedPartitions(count);
    }

    LocalDate date(Clock clock) {
        return date == null ? LocalDate.now(clock.withZone(zone(clock))) : date;
    }

    ZoneId zone(Clock clock) {
        return zone == null ? clock.getZone() : zone;
    }
}
