package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.OwnTransactions;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.jdbi.staging.StagedRun;
import dev.fairmatch.jdbi.staging.StagedWorker;
import dev.fairmatch.jdbi.staging.Staging;
import dev.fairmatch.matching.Matchmaker;
import java.time.Duration;
import java.time.LocalDate;
import java.util.function.Function;
import javax.sql.DataSource;

/** Staging in the schema of a stored matching. */
public record PostgresStaging(OwnTransactions transactions, Matchmaker matchmaker, Function<LocalDate, DailyRun> days)
        implements Staging {

    @Override
    public StagedRun start(LocalDate date, int partitions) {
        return new ManagedRun(transactions, matchmaker, days.apply(date), date, Staging.checkedPartitions(partitions));
    }

    @Override
    public StagedWorker worker(String name, Duration lease) {
        return new LeasedWorker(transactions, matchmaker, Values.storable(name), lease);
    }

    @Override
    public void discard() {
        transactions.write(StagedSnapshot::dropAny);
    }

    @Override
    public DataSource dataSource() {
        return transactions.dataSource();
    }

    @Override
    public String schema() {
        return transactions.schema().name();
    }
}
