package dev.fairmatch.party;

import dev.fairmatch.internal.Require;
import dev.fairmatch.internal.commit.GroupCommit;
import dev.fairmatch.party.internal.Request;
import dev.fairmatch.party.internal.Seating;
import dev.fairmatch.party.store.PartyStore;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Seats people in parties, in order of arrival. Thread-safe, and it owns no threads. Share one, since commands that reach it
 * together are committed together.
 *
 * <ol>
 *   <li>In each service, the oldest party with a free seat fills first, and the longest waiter is seated first.
 *   <li>A free seat and a waiter never exist together, and nobody holds two places in one service.
 *   <li>People keep their join numbers when their party disbands. One who leaves and comes back gets a new one.
 *   <li>A command is atomic, and can be repeated safely under its request id.
 * </ol>
 *
 * <p>A service is any text of 1 to 256 characters, and needs no setting up. Lists come in pages: give 0 or the last number
 * that you have, and a limit of 1 to 10,000.
 */
public final class PartyQueue {
    private static final int MAX_PAGE = 10_000;
    private static final int MAX_LIST_ID = 250;
    private static final int MAX_SHARED_COMMIT = 500;

    private final PartyStore store;
    private final InstantSource clock;
    private final GroupCommit<String, Request, Supplier<Outcome>> commits;

    /** Stamps events by the system clock. */
    public PartyQueue(PartyStore store) {
        this(store, InstantSource.system());
    }

    public PartyQueue(PartyStore store, InstantSource clock) {
        this.store = Require.present(store, "store");
        this.clock = Require.present(clock, "clock");
        this.commits = new GroupCommit<>(
                (service, requests) -> commit(
                        service,
                        requests,
                        Set.of(),
                        seating -> requests.stream()
                                .map(request -> outcomeOrRefusal(seating, request))
                                .toList()),
                MAX_SHARED_COMMIT);
    }

    /**
     * Carries out a command, and returns once it is stored. If the store fails, the command may or may not have happened:
     * repeat it. An interrupt does not end the wait; the store's own time-outs do.
     *
     * @param requestId 1 to 256 characters, unique within the service. A repeat changes nothing, and returns the first outcome.
     * @throws RefusedException if the command does not fit, or the id was used for another
     */
    public Outcome execute(String service, String requestId, PartyCommand command) {
        return commits.submit(checked(service), new Request(requestId, command)).get();
    }

    /**
     * Carries out up to 10,000 commands in order, all or none, as when moving in. Their request ids are this one, of up to 250 characters, with
     * {@code /0}, {@code /1} and so on.
     */
    public List<Outcome> executeAll(String service, String requestId, List<? extends PartyCommand> commands) {
        Require.between(
                1,
                MAX_LIST_ID,
                Require.storableText(requestId, "the request id").length(),
                "the length of the request id");
        int count = Require.between(
                0, MAX_PAGE, Require.present(commands, "commands").size(), "the number of commands");
        List<Request> requests = IntStream.range(0, count)
                .mapToObj(i -> new Request(requestId + "/" + i, commands.get(i)))
                .toList();
        return commit(checked(service), requests, Set.of(requestId), seating -> {
            seating.claim(requestId, count);
            return requests.stream()
                    .map(request -> {
                        try {
                            return seating.carryOut(request);
                        } catch (RefusedException e) {
                            throw new RefusedException("request " + request.id() + ": " + e.getMessage());
                        }
                    })
                    .toList();
        });
    }

    public Standing standing(String service, String person) {
        return store.standing(checked(service), Require.storableText(person, "the person"));
    }

    /** Oldest first. */
    public List<Party> parties(String service, long afterNumber, int limit) {
        return store.parties(checked(service), Math.max(0, afterNumber), checked(limit));
    }

    /** Longest waiter first. */
    public List<Ticket> queue(String service, long afterJoinNumber, int limit) {
        return store.queue(checked(service), Math.max(0, afterJoinNumber), checked(limit));
    }

    /** Events become visible in the order of their numbers, so a reader who remembers the last one misses none. */
    public List<PartyEvent> events(String service, long afterNumber, int limit) {
        return store.events(checked(service), Math.max(0, afterNumber), checked(limit));
    }

    /** The events of one party, which outlast it. Empty for a number that no party has had. */
    public List<PartyEvent> history(String service, long party, long afterNumber, int limit) {
        return store.history(checked(service), party, Math.max(0, afterNumber), checked(limit));
    }

    private <R> List<R> commit(
            String service, List<Request> requests, Set<String> otherIds, Function<Seating, List<R>> work) {
        List<R> results = new ArrayList<>();
        store.change(service, reader -> {
            Seating seating = new Seating(reader, requests, otherIds, clock);
            results.clear();
            results.addAll(work.apply(seating));
            return seating.changes();
        });
        return results;
    }

    /** A refusal is its own caller's, and must not fail those who share the commit. */
    private static Supplier<Outcome> outcomeOrRefusal(Seating seating, Request request) {
        try {
            Outcome outcome = seating.carryOut(request);
            return () -> outcome;
        } catch (RefusedException e) {
            return () -> {
                throw new RefusedException(String.valueOf(e.getMessage()));
            };
        }
    }

    private static String checked(String service) {
        return Require.storableText(service, "the service");
    }

    private static int checked(int limit) {
        return Require.between(1, MAX_PAGE, limit, "the limit");
    }
}
