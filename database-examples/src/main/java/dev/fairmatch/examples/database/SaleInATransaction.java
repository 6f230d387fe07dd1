package dev.fairmatch.examples.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.fairmatch.jdbi.Database;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.PayoutDispatcher;
import dev.fairmatch.settlement.PayoutGateway;
import dev.fairmatch.settlement.PayoutOutcome;
import dev.fairmatch.settlement.Settlement;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import javax.sql.DataSource;

/** Records a sale in the host's own transaction, settles it, pays it out and audits the books. */
public final class SaleInATransaction {
    private SaleInATransaction() {}

    public static void main(String[] args) throws SQLException, InterruptedException {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(args[0]);
        config.setPassword(System.getenv("PGPASSWORD"));
        try (HikariDataSource pool = new HikariDataSource(config)) {
            run(Database.on(pool).inSchema("sale_example"), pool);
        }
    }

    private static void run(Database database, DataSource pool) throws SQLException, InterruptedException {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        Item sale = Item.sale("order-" + today, "kiosk", Money.of("80.00", "USD"), today);

        database.migrate();
        Settlement settlement = Settlement.builder(database.settlementStore(), new Capacity(100, 500))
                .policy(FairnessPolicy.fairShare())
                .build();

        try (Connection connection = pool.getConnection()) {
            connection.setAutoCommit(false);
            // The host writes its order here. Then both are committed, or neither.
            settlement.on(database.settlementStoreIn(connection)).record(sale);
            connection.commit();
        }
        settlement.tick(today);

        PayoutGateway gateway = payout -> {
            System.out.println("Paying " + payout.amount() + " to " + payout.sellerId());
            return PayoutOutcome.PAID;
        };
        PayoutDispatcher.builder(settlement, gateway).build().dispatch();
        System.out.println("Discrepancies: " + database.auditSettlement());
    }
}
