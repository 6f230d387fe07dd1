package dev.fairmatch.batch;

import dev.fairmatch.jdbi.staging.Staging;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.integration.jdbc.store.JdbcChannelMessageStore;
import org.springframework.integration.jdbc.store.channel.PostgresChannelMessageStoreQueryProvider;
import org.springframework.integration.store.MessageGroupQueue;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.messaging.Message;
import org.springframework.messaging.support.GenericMessage;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Asks workers for the partitions of one snapshot, through a table. A message is a partition's number and nothing else, so
 * no worker deserializes objects. Receiving deletes it: the manager sends again what a lost worker took.
 */
final class RequestChannel {
    /** How long idle workers pause between looks, and the manager at the least. */
    static final Duration PAUSE = Duration.ofMillis(100);

    private final long snapshot;
    private final MessageGroupQueue queue;

    /** Without it nothing would be committed on a pool whose autocommit is off. */
    private final TransactionTemplate transaction;

    RequestChannel(Staging staging, long snapshot) {
        JdbcChannelMessageStore store = new JdbcChannelMessageStore(staging.dataSource());
        store.setChannelMessageStoreQueryProvider(new PostgresChannelMessageStoreQueryProvider());
        store.setTablePrefix('"' + staging.schema() + "\".staged_");
        store.setRegion(Long.toString(snapshot));
        store.setSerializer((message, out) -> new DataOutputStream(out).writeInt((Integer) message.getPayload()));
        store.setAllowedPatterns(GenericMessage.class.getName());
        store.setDeserializer(in -> new GenericMessage<>(new DataInputStream(in).readInt()));
        store.afterPropertiesSet();
        this.snapshot = snapshot;
        this.queue = new MessageGroupQueue(store, "partitions");
        this.transaction = new TransactionTemplate(new JdbcTransactionManager(staging.dataSource()));
        transaction.setIsolationLevel(TransactionDefinition.ISOLATION_READ_COMMITTED);
    }

    long snapshot() {
        return snapshot;
    }

    /** While requests are queued, workers have enough to do, and these may be among them. */
    void sendIfEmpty(List<Integer> partitions) {
        transaction.executeWithoutResult(status -> {
            if (queue.isEmpty()) {
                partitions.forEach(partition -> queue.add(new GenericMessage<>(partition)));
            }
        });
    }

    Optional<Integer> receive() {
        return transaction
                .execute(status -> Optional.<Message<?>>ofNullable(queue.poll()))
                .map(message -> (Integer) message.getPayload());
    }
}
