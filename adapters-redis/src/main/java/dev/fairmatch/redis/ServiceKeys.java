package dev.fairmatch.redis;

import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyEvent;
import dev.fairmatch.party.Standing;
import dev.fairmatch.party.Ticket;
import dev.fairmatch.party.store.Place;
import dev.fairmatch.party.store.Receipt;
import dev.fairmatch.party.store.ServiceReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.ZRangeParams;

/** Reads one service's keys, and commits against the version that {@link #start} found. */
final class ServiceKeys implements ServiceReader {
    private final Scripts scripts;
    private final UnifiedJedis redis;
    private final List<String> keys;
    private String head = "";
    private String token = "";

    ServiceKeys(Scripts scripts, String prefix, String service) {
        this.scripts = scripts;
        this.redis = scripts.redis;
        this.keys = Stream.of(Key.values()).map(key -> key.of(prefix, service)).toList();
    }

    @Override
    public Start start(Set<String> requestIds, Set<String> people) {
        List<String> wanted = Stream.of(List.of(Integer.toString(requestIds.size())), requestIds, people)
                .flatMap(Collection::stream)
                .toList();
        List<?> found = (List<?>) Objects.requireNonNull(scripts.run(
                Scripts.START,
                keys,
                Stream.concat(Stream.of(token), wanted.stream()).toList()));
        head = (String) found.get(0);
        Map<String, Receipt> receipts = new HashMap<>();
        Map<String, Place> places = new HashMap<>();
        for (int i = 1; i < wanted.size(); i++) {
            String value = (String) found.get(i);
            if (!value.isEmpty() && i <= requestIds.size()) {
                receipts.put(wanted.get(i), Rows.receipt(value));
            } else if (!value.isEmpty()) {
                places.put(wanted.get(i), Rows.place(value));
            }
        }
        return new Start(Rows.counters(head), receipts, places);
    }

    /** Makes each further start try for the lease. */
    void seekLease() {
        token = UUID.randomUUID().toString();
    }

    /** False if the service has changed since the start, or another has the lease. With no writes, that is all that it finds out. */
    boolean commit(Writes writes) {
        List<String> arguments = new ArrayList<>(List.of(token, head, Rows.nextHead(head, writes.counters())));
        arguments.addAll(writes.arguments());
        return Long.valueOf(1).equals(scripts.run(Scripts.COMMIT, keys, arguments));
    }

    @Override
    public Optional<Party> party(long number) {
        return number < 1
                ? Optional.empty()
                : parties(number - 1, 1).stream()
                        .filter(party -> party.number() == number)
                        .findFirst();
    }

    @Override
    public List<Party> partiesWithRoom(long afterNumber, int limit) {
        return partiesIn(Key.WITH_ROOM, afterNumber, limit);
    }

    @Override
    public List<Ticket> queue(long afterJoinNumber, int limit) {
        return redis.zrangeWithScores(key(Key.QUEUE), after(afterJoinNumber, limit)).stream()
                .map(waiter -> new Ticket(waiter.getElement(), (long) waiter.getScore()))
                .toList();
    }

    @Override
    public List<PartyEvent> events(long afterNumber, int limit) {
        long last = Rows.counters(Objects.requireNonNullElse(redis.get(key(Key.HEAD)), ""))
                .lastEvent();
        return afterNumber >= last
                ? List.of()
                : eventsNumbered(LongStream.rangeClosed(afterNumber + 1, last).limit(limit));
    }

    List<Party> parties(long afterNumber, int limit) {
        return partiesIn(Key.PARTIES, afterNumber, limit);
    }

    List<PartyEvent> history(long party, long afterNumber, int limit) {
        ZRangeParams range = ZRangeParams.zrangeByLexParams(
                "(" + Rows.historyEntry(party, afterNumber), "[" + Rows.historyEntry(party, Long.MAX_VALUE));
        return eventsNumbered(
                redis.zrange(key(Key.HISTORY), range.limit(0, limit)).stream().mapToLong(Rows::eventInHistory));
    }

    Standing standing(String person) {
        Object found = scripts.run(Scripts.STANDING, keys, List.of(person));
        if (found instanceof Long position) {
            return Standing.waitingAt(position);
        }
        return found instanceof String party ? Standing.in(Rows.party(party), person) : Standing.NONE;
    }

    private List<PartyEvent> eventsNumbered(LongStream numbers) {
        String[] fields = numbers.mapToObj(Long::toString).toArray(String[]::new);
        return fields.length == 0
                ? List.of()
                : redis.hmget(key(Key.EVENTS), fields).stream().map(Rows::event).toList();
    }

    private List<Party> partiesIn(Key key, long afterNumber, int limit) {
        return redis.zrange(key(key), after(afterNumber, limit)).stream()
                .map(Rows::party)
                .toList();
    }

    private static ZRangeParams after(long number, int limit) {
        return ZRangeParams.zrangeByScoreParams((double) number + 1, Double.POSITIVE_INFINITY)
                .limit(0, limit);
    }

    private String key(Key key) {
        return keys.get(key.index() - 1);
    }
}
