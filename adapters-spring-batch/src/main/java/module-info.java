/** A matching run across machines. Start at {@link dev.fairmatch.batch.MatchingJob}. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"
}) // Spring has stable names, but no descriptors.
module dev.fairmatch.batch {
    requires transitive dev.fairmatch.jdbi;
    requires transitive spring.batch.core;
    requires static transitive org.jspecify;
    requires org.slf4j;
    requires spring.batch.infrastructure;
    requires spring.beans;
    requires spring.context;
    requires spring.core;
    requires spring.integration.core;
    requires spring.integration.jdbc;
    requires spring.jdbc;
    requires spring.messaging;
    requires spring.tx;

    exports dev.fairmatch.batch;
}
