package com.example.host;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.Jobs;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.jdbi.schedule.Schedule;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Settlement;
import java.math.BigDecimal;
import javax.sql.DataSource;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** All of fairmatch's set-up. Spring closes the schedule at shutdown. */
@Configuration(proxyBeanMethods = false)
class FairmatchConfiguration {
    @Bean
    Database database(DataSource pool) {
        Database database = Database.on(pool);
        database.migrate();
        return database;
    }

    /** The query is tried at once, so the table must exist by then. */
    @Bean
    @DependsOnDatabaseInitialization
    StoredMatching matching(Database database) {
        return StoredMatching.builder(database).members("""
                        SELECT id, gender, seeks, born AS birth_date, ocean AS traits, closed_at IS NULL AS active
                        FROM public.members
                        """, TraitSet.OCEAN).build();
    }

    @Bean
    Settlement settlement(Database database) {
        return Settlement.builder(database.settlementStore(), new Capacity(100, 500))
                .policy(FairnessPolicy.fairShare())
                .feePercent(BigDecimal.TEN)
                .build();
    }

    @Bean
    Schedule schedule(Database database, StoredMatching matching, Settlement settlement, HostSettings settings) {
        Jobs jobs =
                Jobs.builder(database).matching(matching).settlement(settlement).build();
        return Schedule.builder(jobs)
                .match(settings.matchCron(), settings.zone())
                .ticks(settings.tickCron(), settings.zone())
                .start();
    }
}
