package dev.fairmatch.jdbi;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.fairmatch.jdbi.internal.Isolation;
import dev.fairmatch.jdbi.internal.JoinedTransaction;
import dev.fairmatch.jdbi.internal.Migrations;
import dev.fairmatch.jdbi.internal.OwnTransactions;
import dev.fairmatch.jdbi.internal.Schema;
import dev.fairmatch.jdbi.internal.party.PostgresPartyStore;
import dev.fairmatch.jdbi.internal.settlement.Audit;
import dev.fairmatch.jdbi.internal.settlement.PostgresStore;
import dev.fairmatch.jdbi.internal.viewpoint.PostgresViewpointStore;
import dev.fairmatch.jdbi.internal.viewpoint.TopicIndex;
import dev.fairmatch.party.PartyQueue;
import dev.fairmatch.party.store.PartyStore;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.store.SettlementStore;
import dev.fairmatch.viewpoint.Embedder;
import dev.fairmatch.viewpoint.OpposingViews;
import dev.fairmatch.viewpoint.store.EmbeddingSpace;
import dev.fairmatch.viewpoint.store.ViewpointStore;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * A PostgreSQL database, and the schema in it that holds fairmatch's tables. Thread-safe.
 *
 * <p>Each call borrows a connection and commits its own work, whatever the pool's autocommit and isolation. Nothing is
 * left set or locked on a connection, so transaction pooling works too.
 */
public final class Database implements AutoCloseable {
    /** The schema's name, unless {@link #inSchema} gives another. */
    public static final String DEFAULT_SCHEMA = "fairmatch";

    private final DataSource dataSource;
    private final Runnable closer;
    private final OwnTransactions transactions;
    private final Migrations migrations;
    private volatile boolean isChecked;

    private Database(DataSource dataSource, Runnable closer, Schema schema) {
        this.dataSource = dataSource;
        this.closer = closer;
        this.transactions = new OwnTransactions(dataSource, schema);
        this.migrations = new Migrations(schema);
    }

    /** Uses the host's pool, and never closes it. Give the pool itself, and not a proxy that joins transactions. */
    public static Database on(DataSource dataSource) {
        return new Database(
                Objects.requireNonNull(dataSource, "dataSource must not be null"),
                () -> {},
                new Schema(DEFAULT_SCHEMA));
    }

    /**
     * Opens a pool of up to ten connections, which {@link #close} ends.
     *
     * @param url such as {@code jdbc:postgresql://localhost/shop?user=app}
     * @throws DatabaseException if the first connection fails
     */
    public static Database connect(String url, @Nullable String password) {
        try {
            DriverManager.getDriver(url);
        } catch (SQLException e) {
            // The URL is not quoted, since it may hold a password.
            throw new IllegalArgumentException(
                    "the URL must have the form jdbc:postgresql://host:port/database?user=name", e);
        }
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setPassword(password);
        config.setMinimumIdle(1);
        try {
            HikariDataSource pool = new HikariDataSource(config);
            return new Database(pool, pool::close, new Schema(DEFAULT_SCHEMA));
        } catch (RuntimeException e) {
            throw e.getCause() instanceof SQLException cause ? new DatabaseException(cause) : e;
        }
    }

    /**
     * The SQL that {@link #migrate} would run, for hosts who apply changes by their own means. Run it in one transaction.
     *
     * @param fromVersion the highest in the table {@code schema_version}, or 0 if there is none yet
     */
    public static String migrationSql(String schema, int fromVersion) {
        return new Migrations(new Schema(schema)).script(fromVersion);
    }

    /** The same connections, with the tables in another schema. Closing either closes both. */
    public Database inSchema(String schema) {
        return new Database(dataSource, closer, new Schema(schema));
    }

    /**
     * Creates or upgrades the schema, whole or not at all. Any number of nodes may call it at once.
     *
     * @return how many versions it applied
     * @throws DatabaseException if the schema is newer than this library, or was made by other scripts
     */
    public int migrate() {
        int applied = transactions.run(Isolation.LATEST, migrations::apply);
        isChecked = true;
        return applied;
    }

    /** A store that commits each call. Throws {@link DatabaseException} unless the schema is at this library's version. */
    public SettlementStore settlementStore() {
        return new PostgresStore(checked());
    }

    /**
     * A store that works inside the transaction that this connection has open, for {@link Settlement#on}. It never
     * commits, and a call that fails leaves the transaction as it was. Other writers to the same sellers wait until the
     * host commits; ticks do not wait for recording, and cannot run here.
     */
    public SettlementStore settlementStoreIn(Connection connection) {
        return new PostgresStore(new JoinedTransaction(connection, checked().schema()));
    }

    /** A store for a {@link PartyQueue}, which commits each command. */
    public PartyStore partyStore() {
        return new PostgresPartyStore(checked());
    }

    /** The same inside the transaction that this connection has open. Other commands to the service wait until the host commits. */
    public PartyStore partyStoreIn(Connection connection) {
        return new PostgresPartyStore(
                new JoinedTransaction(connection, checked().schema()));
    }

    /**
     * A store for {@link OpposingViews}. Where pgvector is installed and this role may create an index, it makes one as it saves an
     * embedding model's first topic. Without an index it scans every topic.
     */
    public ViewpointStore viewpointStore() {
        return new PostgresViewpointStore(checked());
    }

    /**
     * Installs pgvector if need be, and indexes this embedder's topics. Saving topics waits until it is done.
     *
     * @return false if the server has no pgvector 0.8 or later, or there are more than 4,000 dimensions
     */
    public boolean indexTopics(Embedder embedder) {
        return checked().run(Isolation.LATEST, sql -> TopicIndex.create(sql, EmbeddingSpace.of(embedder)));
    }

    /** Recomputes every seller's totals from the items and payouts, in one snapshot. Empty if the books are right. */
    public List<Discrepancy> auditSettlement() {
        return checked().read(Audit::run);
    }

    public DataSource dataSource() {
        return dataSource;
    }

    public String schema() {
        return transactions.schema().name();
    }

    /** Closes the pool if {@link #connect} made it. */
    @Override
    public void close() {
        closer.run();
    }

    OwnTransactions checked() {
        if (!isChecked) {
            transactions.write(migrations::requireCurrent);
            isChecked = true;
        }
        return transactions;
    }
}
