package com.example.host;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.Settlement;
import java.sql.Connection;
import java.time.LocalDate;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The application's own orders. Each is committed with its sale in fairmatch's books, or neither is. */
@Service
class Orders {
    private final DataSource pool;
    private final JdbcClient jdbc;
    private final Database database;
    private final Settlement settlement;

    Orders(DataSource pool, JdbcClient jdbc, Database database, Settlement settlement) {
        this.pool = pool;
        this.jdbc = jdbc;
        this.database = database;
        this.settlement = settlement;
    }

    /** False for a repeat, even on a later day. The same id with another seller or amount is a conflict. */
    @Transactional
    boolean place(String orderId, String sellerId, Money amount, LocalDate today) {
        // The update changes nothing; it is there so that a repeat returns the first date.
        LocalDate soldOn = jdbc.sql("""
                        INSERT INTO orders (id, seller_id, amount, currency, sold_on)
                        VALUES (:id, :sellerId, :amount, :currency, :today)
                        ON CONFLICT (id) DO UPDATE SET sold_on = orders.sold_on RETURNING sold_on
                        """)
                .param("id", orderId)
                .param("sellerId", sellerId)
                .param("amount", amount.majorUnits())
                .param("currency", amount.currency().getCurrencyCode())
                .param("today", today)
                .query(LocalDate.class)
                .single();

        Connection transaction = DataSourceUtils.getConnection(pool);
        return settlement
                .on(database.settlementStoreIn(transaction))
                .record(Item.sale(orderId, sellerId, amount, soldOn).withOrder(orderId));
    }
}
