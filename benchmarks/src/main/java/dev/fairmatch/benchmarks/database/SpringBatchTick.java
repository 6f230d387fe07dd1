package dev.fairmatch.benchmarks.database;

import dev.fairmatch.settlement.TickId;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import javax.sql.DataSource;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.repository.support.ResourcelessJobRepository;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.infrastructure.item.database.ItemPreparedStatementSetter;
import org.springframework.batch.infrastructure.item.database.JdbcBatchItemWriter;
import org.springframework.batch.infrastructure.item.database.JdbcPagingItemReader;
import org.springframework.batch.infrastructure.item.database.Order;
import org.springframework.batch.infrastructure.item.database.builder.JdbcBatchItemWriterBuilder;
import org.springframework.batch.infrastructure.item.database.builder.JdbcPagingItemReaderBuilder;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The peer: a paging reader and batch writers that make the writes of a tick under the id policy, for sales in one
 * currency. It adds up in memory and writes each seller once, and it keeps no job repository.
 */
final class SpringBatchTick {
    private final DataSource pool;
    private final String schema;
    private final TickId tick;
    private final Map<String, long[]> itemsAndSales = new TreeMap<>();

    private record Sale(long id, String sellerId, long amount) {}

    SpringBatchTick(DataSource pool, String schema, TickId tick) {
        this.pool = pool;
        this.schema = schema;
        this.tick = tick;
    }

    void run(int items, int chunk) throws Exception {
        long tickId = Objects.requireNonNull(new JdbcTemplate(pool)
                .queryForObject(
                        "INSERT INTO " + schema
                                + ".tick (day, number, capacity, used, items_left, served, passed_over) VALUES (?, ?, ?, ?, 0, 0, 0) RETURNING id",
                        Long.class,
                        tick.date(),
                        tick.number(),
                        items,
                        items));
        JdbcBatchItemWriter<Sale> dequeue = writer(
                "DELETE FROM %s.queue WHERE seller_id = ? AND id = ?",
                (sale, statement) -> {
                    statement.setString(1, sale.sellerId);
                    statement.setLong(2, sale.id);
                });
        JdbcBatchItemWriter<Sale> mark = writer(
                "INSERT INTO %s.settled_item (item_id, tick_id) VALUES (?, ?)",
                (sale, statement) -> {
                    statement.setLong(1, sale.id);
                    statement.setLong(2, tickId);
                });
        ResourcelessJobRepository repository = new ResourcelessJobRepository();
        JdbcTransactionManager transactions = new JdbcTransactionManager(pool);
        Job job = new JobBuilder("tick", repository)
                .start(new StepBuilder("settle", repository)
                        .<Sale, Sale>chunk(chunk)
                        .transactionManager(transactions)
                        .reader(reader(items, chunk))
                        .writer(sales -> {
                            dequeue.write(sales);
                            mark.write(sales);
                            sales.forEach(this::add);
                        })
                        .build())
                .build();
        TaskExecutorJobOperator operator = new TaskExecutorJobOperator();
        operator.setJobRepository(repository);
        operator.setJobRegistry(new MapJobRegistry());
        operator.afterPropertiesSet();
        JobExecution execution = operator.start(job, new JobParameters());
        if (execution.getStatus() != BatchStatus.COMPLETED) {
            throw new IllegalStateException(
                    "the job failed", execution.getAllFailureExceptions().get(0));
        }
        new TransactionTemplate(transactions).executeWithoutResult(status -> writeSellers(tickId));
    }

    private JdbcPagingItemReader<Sale> reader(int items, int chunk) throws Exception {
        JdbcPagingItemReader<Sale> reader = new JdbcPagingItemReaderBuilder<Sale>()
                .dataSource(pool)
                .selectClause("id, seller_id, amount")
                .fromClause(schema + ".queue")
                .whereClause("id > 0 AND due <= '" + tick.date() + "'")
                .sortKeys(Map.of("id", Order.ASCENDING))
                .pageSize(chunk)
                .maxItemCount(items)
                .saveState(false)
                .rowMapper((row, number) -> new Sale(row.getLong(1), row.getString(2), row.getLong(3)))
                .build();
        reader.afterPropertiesSet();
        return reader;
    }

    private <T> JdbcBatchItemWriter<T> writer(String sql, ItemPreparedStatementSetter<T> setter) {
        return new JdbcBatchItemWriterBuilder<T>()
                .dataSource(pool)
                .sql(sql.formatted(schema))
                .itemPreparedStatementSetter(setter)
                .assertUpdates(false)
                .build();
    }

    private void add(Sale sale) {
        long[] totals = itemsAndSales.computeIfAbsent(sale.sellerId, id -> new long[2]);
        totals[0]++;
        totals[1] += sale.amount;
    }

    private void writeSellers(long tickId) {
        AtomicInteger place = new AtomicInteger();
        batch(
                "UPDATE %s.seller SET turn = ? WHERE id = ?",
                (id, totals) -> new Object[] {tickId * 1_000_000 + place.getAndIncrement(), id});
        batch(
                "UPDATE %s.account SET settled_items = settled_items + ?, sales = sales + ?, payouts = payouts + ? WHERE seller_id = ? AND currency = 'USD'",
                (id, totals) -> new Object[] {totals[0], totals[1], totals[1], id});
        batch("""
                INSERT INTO %s.tick_line (tick_id, place, seller_id, items, sales, payout, currency, refunds, adjustments, fees, balance)
                VALUES (?, ?, ?, ?, ?, ?, 'USD', 0, 0, 0, 0)""", (id, totals) -> new Object[] {tickId, place.getAndIncrement(), id, totals[0], totals[1], totals[1]});
        batch(
                """
                INSERT INTO %s.payout (key, seller_id, amount, tick_day, tick_number, currency, status, not_before)
                VALUES (?, ?, ?, ?, ?, 'USD', 'PENDING', 'epoch')""",
                (id, totals) ->
                        new Object[] {"fairmatch-" + UUID.randomUUID(), id, totals[1], tick.date(), tick.number()});
    }

    private void batch(String sql, BiFunction<String, long[], Object[]> values) {
        new JdbcTemplate(pool)
                .batchUpdate(
                        sql.formatted(schema),
                        itemsAndSales.entrySet().stream()
                                .map(seller -> values.apply(seller.getKey(), seller.getValue()))
                                .toList());
    }
}
