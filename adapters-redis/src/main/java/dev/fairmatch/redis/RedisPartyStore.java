package dev.fairmatch.redis;

import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Standing;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.PartyStore;
import dev.fairmatch.party.store.ServiceChanges;
import dev.fairmatch.party.store.ServiceReader;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;

/**
 * Keeps parties in Redis 7 or later, alone or in a cluster. Thread-safe. Failures are Jedis's own exceptions.
 *
 * <p>A change reads what it needs, and one script commits it only if the service's version is still the one that it began
 * with; otherwise it starts again. So a client that resends a commit does no harm. A change that keeps losing takes a
 * lease of two seconds, so that a long one cannot starve; correctness never rests on it.
 */
public final class RedisPartyStore implements PartyStore {
    private static final int LOSSES_BEFORE_LEASE = 3;
    private static final long MAX_PAUSE_NANOS = 2_000_000;

    private final Scripts scripts;
    private final String prefix;

    /** With keys that start {@code fairmatch:}. The client stays the host's to close, and must read from primaries. */
    public RedisPartyStore(UnifiedJedis redis) {
        this(redis, "fairmatch");
    }

    /** The prefix has 1 to 64 letters, digits, colons, hyphens or underscores. */
    public RedisPartyStore(UnifiedJedis redis, String prefix) {
        if (!Objects.requireNonNull(prefix, "prefix must not be null").matches("[\\w:-]{1,64}")) {
            throw new IllegalArgumentException(
                    "a key prefix must be 1 to 64 letters, digits, colons, hyphens or underscores, was '" + prefix
                            + "'");
        }
        this.scripts = new Scripts(Objects.requireNonNull(redis, "redis must not be null"));
        this.prefix = prefix;
    }

    @Override
    public void change(String service, Function<ServiceReader, ServiceChanges> work) {
        ServiceKeys keys = keys(service);
        for (int attempt = 0; !tryChange(keys, work); attempt++) {
            if (attempt == LOSSES_BEFORE_LEASE) {
                keys.seekLease();
            }
            // By chance, so that rivals fall out of step.
            LockSupport.parkNanos(
                    ThreadLocalRandom.current().nextLong(Math.min(MAX_PAUSE_NANOS, 100_000L * attempt) + 1));
        }
    }

    @Override
    public Standing standing(String service, String person) {
        return keys(service).standing(person);
    }

    @Override
    public List<Party> parties(String service, long afterNumber, int limit) {
        return keys(service).parties(afterNumber, limit);
    }

    @Override
    public List<Ticket> queue(String service, long afterJoinNumber, int limit) {
        return keys(service).queue(afterJoinNumber, limit);
    }

    @Override
    public List<PartyEvent> events(String service, long afterNumber, int limit) {
        return keys(service).events(afterNumber, limit);
    }

    @Override
    public List<PartyEvent> history(String service, long party, long afterNumber, int limit) {
        return keys(service).history(party, afterNumber, limit);
    }

    private static boolean tryChange(ServiceKeys keys, Function<ServiceReader, ServiceChanges> work) {
        ServiceChanges changes;
        try {
            changes = work.apply(keys);
        } catch (JedisException e) {
            throw e;
        } catch (RuntimeException e) {
            // It may have come of reading rows from before and after a rival's commit.
            if (keys.commit(new Writes())) {
                throw e;
            }
            return false;
        }
        return keys.commit(Writes.of(changes));
    }

    private ServiceKeys keys(String service) {
        return new ServiceKeys(scripts, prefix, service);
    }
}
