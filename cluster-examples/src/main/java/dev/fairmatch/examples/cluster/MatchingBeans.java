package dev.fairmatch.examples.cluster;

import dev.fairmatch.batch.MatchingJob;
import dev.fairmatch.batch.MatchingWorker;
import dev.fairmatch.jdbi.StoredMatching;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** All that a Spring host adds. Every node is then a worker, and any node can start the job. */
@Configuration(proxyBeanMethods = false)
public class MatchingBeans {
    @Bean
    Job matchingJob(StoredMatching matching, JobRepository repository) {
        return MatchingJob.builder(matching, repository).remote().build().job();
    }

    @Bean
    MatchingWorker matchingWorker(StoredMatching matching) {
        return MatchingWorker.builder(matching).start();
    }
}
