package dev.fairmatch.examples.database;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.writebehind.RowWriter;
import dev.fairmatch.jdbi.writebehind.Saved;
import dev.fairmatch.jdbi.writebehind.VersionedUpsert;
import dev.fairmatch.jdbi.writebehind.WriteBehind;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javax.sql.DataSource;

/** Counts stock in a thousand shops. Fifty thousand updates reach the database in a few statements. */
public final class ShopStock {
    private ShopStock() {}

    private record Shelf(int shop, String sku) {}

    public static void main(String[] args) throws SQLException {
        try (Database database = Database.connect(args[0], System.getenv("PGPASSWORD"))) {
            try (Connection connection = database.dataSource().getConnection();
                    java.sql.Statement statement = connection.createStatement()) {
                statement.execute("""
                        CREATE TABLE IF NOT EXISTS stock_example (
                            shop integer, sku text, on_hand integer CHECK (on_hand >= 0),
                            version bigint NOT NULL, deleted boolean NOT NULL, PRIMARY KEY (shop, sku))
                        """);
            }
            sellOut(database.dataSource());
        }
    }

    private static void sellOut(DataSource pool) {
        RowWriter<Shelf, Integer> rows = new VersionedUpsert<>(
                "stock_example",
                Map.of("shop", Shelf::shop, "sku", Shelf::sku),
                Map.of("on_hand", count -> count),
                row -> row.getInt("on_hand"));
        WriteBehind<Shelf, Integer> stock = WriteBehind.builder(pool, rows)
                .delay(Duration.ofSeconds(10), Shelf::shop)
                .build();

        List<CompletableFuture<Saved>> updates = new ArrayList<>();
        try (stock) {
            for (int sale = 1; sale <= 50; sale++) {
                for (int shop = 0; shop < 1000; shop++) {
                    updates.add(stock.put(new Shelf(shop, "tea"), 50 - sale, sale));
                }
            }
            stock.flush(7).join();
            System.out.println("Shop 7 is saved, with "
                    + stock.get(new Shelf(7, "tea")).orElseThrow() + " left; updates waiting: " + stock.waiting());
        }
        System.out.println(
                updates.stream().collect(Collectors.groupingBy(CompletableFuture::join, Collectors.counting())));
    }
}
