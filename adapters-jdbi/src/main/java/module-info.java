/** Matching, settlement, parties and viewpoints on PostgreSQL. Start at {@link dev.fairmatch.jdbi.Database}. */
@SuppressWarnings("requires-automatic") // These libraries have stable names, but no descriptors.
module dev.fairmatch.jdbi {
    requires transitive dev.fairmatch.matching;
    requires transitive dev.fairmatch.settlement;
    requires transitive java.sql;
    requires static transitive org.jspecify;
    requires static micrometer.core;
    requires static com.github.kagkarlsson.scheduler;
    requires com.fasterxml.jackson.databind;
    requires com.zaxxer.hikari;
    requires org.jdbi.v3.core;
    requires org.postgresql.jdbc;
    requires org.slf4j;

    exports dev.fairmatch.jdbi;
    exports dev.fairmatch.jdbi.meters;
    exports dev.fairmatch.jdbi.schedule;
    exports dev.fairmatch.jdbi.staging;
    exports dev.fairmatch.jdbi.writebehind;
}
