package dev.fairmatch.jdbi;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/** A schema of its own for one test, dropped when closed. */
public final class TestSchema implements AutoCloseable {
    public final String name = "test_" + UUID.randomUUID().toString().replace("-", "");
    public final Database database = Database.on(TestServer.POOL).inSchema(name);

    public static TestSchema migrated() {
        TestSchema schema = new TestSchema();
        schema.database.migrate();
        return schema;
    }

    public void execute(String sql) {
        try (Connection connection = TestServer.POOL.getConnection();
                java.sql.Statement statement = connection.createStatement()) {
            statement.execute(sql.replace("$schema", name));
        } catch (SQLException e) {
            throw new DatabaseException(e);
        }
    }

    public List<String> column(String sql) {
        return Jdbi.create(TestServer.POOL)
                .withHandle(handle -> handle.createQuery(sql.replace("$schema", name))
                        .mapTo(String.class)
                        .list());
    }

    @Override
    public void close() {
        execute("DROP SCHEMA IF EXISTS $schema CASCADE");
    }
}
