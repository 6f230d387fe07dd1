package dev.fairmatch.examples.cluster;

import dev.fairmatch.batch.JobRepositories;
import dev.fairmatch.batch.MatchingJob;
import dev.fairmatch.batch.MatchingWorker;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.Market;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.time.LocalDate;

/** A worker and a manager, with no Spring context. They share a process here, but nothing else than the database. */
public final class AcrossMachines {
    private AcrossMachines() {}

    public static void main(String[] args) {
        try (Database database = Database.connect(args[0], System.getenv("PGPASSWORD"))) {
            database.migrate();
            StoredMatching matching = StoredMatching.builder(database).build();
            matching.saveAll(Market.of(Population.generate(Shape.TYPICAL, 1000, 0)));

            MatchingWorker worker = MatchingWorker.builder(matching).start();
            try (worker) {
                MatchingJob job = MatchingJob.builder(matching, JobRepositories.in(database))
                        .remote()
                        .build();
                RunRecord run = job.run(LocalDate.of(2027, 1, 2));
                System.out.println(run.pairs() + " pairs");
            }
        }
    }
}
