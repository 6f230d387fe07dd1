package dev.fairmatch.batch;

import dev.fairmatch.jdbi.Database;
import java.sql.Connection;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.JdbcJobRepositoryFactoryBean;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.init.ScriptUtils;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.support.TransactionTemplate;

/** For hosts who have no Spring context, or no job repository in it. */
public final class JobRepositories {
    private JobRepositories() {}

    /** A repository in the database's migrated schema. Spring Batch's own script makes its tables, if they are missing. */
    public static JobRepository in(Database database) {
        JdbcTransactionManager transactions = new JdbcTransactionManager(database.dataSource());
        TransactionTemplate transaction = new TransactionTemplate(transactions);
        transaction.setIsolationLevel(TransactionDefinition.ISOLATION_READ_COMMITTED);
        transaction.executeWithoutResult(status -> createTables(database));

        JdbcJobRepositoryFactoryBean factory = new JdbcJobRepositoryFactoryBean();
        factory.setDataSource(database.dataSource());
        factory.setTransactionManager(transactions);
        factory.setTablePrefix('"' + database.schema() + "\".batch_");
        // Serializable, the default, would fail one of two managers that start together.
        factory.setIsolationLevelForCreateEnum(Isolation.READ_COMMITTED);
        try {
            factory.afterPropertiesSet();
            return factory.getObject();
        } catch (Exception e) {
            throw new IllegalStateException("could not make a job repository", e);
        }
    }

    private static void createTables(Database database) {
        JdbcTemplate jdbc = new JdbcTemplate(database.dataSource());
        // Nodes that start together would otherwise each find the tables missing.
        jdbc.queryForList(
                "SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", "fairmatch batch " + database.schema());
        if (jdbc.queryForList(
                        "SELECT tablename FROM pg_catalog.pg_tables WHERE schemaname = ? AND tablename = 'batch_job_instance'",
                        database.schema())
                .isEmpty()) {
            jdbc.execute("SET LOCAL search_path = \"" + database.schema() + '"');
            jdbc.execute((ConnectionCallback<Boolean>) JobRepositories::runScript);
        }
    }

    private static boolean runScript(Connection connection) {
        ScriptUtils.executeSqlScript(
                connection,
                new ClassPathResource("/org/springframework/batch/core/schema-postgresql.sql", JobRepository.class));
        return true;
    }
}
