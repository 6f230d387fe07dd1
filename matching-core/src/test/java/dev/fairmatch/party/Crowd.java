package dev.fairmatch.party;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.party.PartyCommand.Cancel;
import dev.fairmatch.party.PartyCommand.Disband;
import dev.fairmatch.party.PartyCommand.Join;
import dev.fairmatch.party.PartyCommand.Leave;
import dev.fairmatch.party.PartyCommand.Open;
import dev.fairmatch.party.PartyCommand.Remove;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Sends random commands to one service from many threads, and checks afterwards what became of them. A request id spells out
 * its command, so the service's events say what to replay. An acknowledgement is a line: the id, the last event's number, and
 * how many events the command caused.
 */
public final class Crowd {
    public static final String SERVICE = "crowded";

    private static final int PEOPLE = 300;

    private Crowd() {}

    /** A command that the store fails on is sent again, for as long as {@code mayRetry} agrees. */
    public static void send(
            PartyQueue queue,
            String name,
            int threads,
            int commands,
            Predicate<RuntimeException> mayRetry,
            Consumer<String> acknowledged) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        AtomicInteger next = new AtomicInteger();
        AtomicLong recentParty = new AtomicLong(1);
        Runnable client = () -> {
            for (int number = next.getAndIncrement(); number < commands; number = next.getAndIncrement()) {
                String id = requestId(name, number, recentParty.get());
                execute(queue, id, mayRetry).ifPresent(outcome -> {
                    outcome.events().forEach(event -> event.party().ifPresent(recentParty::set));
                    acknowledged.accept(id + " " + outcome.lastEvent() + " "
                            + outcome.events().size());
                });
            }
        };
        try {
            CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(client, pool))
                            .limit(threads)
                            .toArray(CompletableFuture[]::new))
                    .join();
        } finally {
            pool.shutdown();
        }
    }

    /** Replays the recorded order through the reference, and finds each acknowledged command in it exactly once. */
    public static void check(PartyQueue queue, Collection<String> acknowledgements) {
        List<PartyEvent> log = new ArrayList<>();
        for (List<PartyEvent> page = queue.events(SERVICE, 0, 10_000);
                !page.isEmpty();
                page = queue.events(SERVICE, log.size(), 10_000)) {
            log.addAll(page);
        }
        assertThat(log.stream().mapToLong(PartyEvent::number).toArray())
                .isEqualTo(LongStream.rangeClosed(1, log.size()).toArray());
        Map<Integer, List<String>> idle = acknowledgements.stream()
                .map(line -> line.split(" ", -1))
                .filter(fields -> fields[2].equals("0"))
                .collect(Collectors.groupingBy(
                        fields -> Integer.valueOf(fields[1]),
                        Collectors.mapping(fields -> fields[0], Collectors.toList())));
        ReferenceQueue reference = new ReferenceQueue();
        Map<String, String> recorded = new HashMap<>();
        for (int done = 0; done < log.size(); ) {
            idle.getOrDefault(done, List.of())
                    .forEach(id ->
                            assertThat(reference.apply(command(id))).as(id).isEmpty());
            String id = log.get(done).requestId();
            List<String> expected = reference.apply(command(id));
            assertThat(expected).as(id).isNotEmpty();
            assertThat(log.subList(done, done + expected.size()).stream()
                            .map(ReferenceQueue::line)
                            .toList())
                    .as(id)
                    .isEqualTo(expected);
            done += expected.size();
            assertThat(recorded.put(id, id + " " + done + " " + expected.size()))
                    .as("a second %s", id)
                    .isNull();
        }
        Set<String> found = Set.copyOf(recorded.values());
        assertThat(acknowledgements).isNotEmpty().allMatch(line -> line.endsWith(" 0") || found.contains(line));
        assertThat(queue.parties(SERVICE, 0, PEOPLE)).isEqualTo(reference.parties);
        assertThat(queue.queue(SERVICE, 0, PEOPLE)).isEqualTo(reference.queue);
        IntStream.range(0, PEOPLE)
                .mapToObj(i -> "p" + i)
                .forEach(person -> assertThat(queue.standing(SERVICE, person)).isEqualTo(reference.standing(person)));
    }

    /** Seats are short and plentiful by turns. */
    static String requestId(String name, int number, long party) {
        Random random = new Random((name + number).hashCode() * 0x9E3779B97F4A7C15L);
        int kind = random.nextInt(100);
        String action = kind < (number / 1000 % 2 == 0 ? 4 : 30)
                ? "open"
                : kind < 65 ? "join" : kind < 82 ? "leave" : kind < 89 ? "cancel" : kind < 97 ? "remove" : "disband";
        return String.join(
                "|",
                name + number,
                action,
                "p" + random.nextInt(PEOPLE),
                Long.toString(action.equals("open") ? 1 + random.nextInt(6) : party));
    }

    static PartyCommand command(String requestId) {
        String[] parts = requestId.split("\\|", -1);
        return switch (parts[1]) {
            case "open" -> new Open(parts[2], Integer.parseInt(parts[3]));
            case "join" -> new Join(parts[2]);
            case "leave" -> new Leave(parts[2]);
            case "cancel" -> new Cancel(parts[2]);
            case "remove" -> new Remove(Long.parseLong(parts[3]), parts[2]);
            default -> new Disband(Long.parseLong(parts[3]));
        };
    }

    private static Optional<Outcome> execute(PartyQueue queue, String id, Predicate<RuntimeException> mayRetry) {
        while (true) {
            try {
                return Optional.of(queue.execute(SERVICE, id, command(id)));
            } catch (RefusedException e) {
                return Optional.empty();
            } catch (RuntimeException e) {
                if (!mayRetry.test(e)) {
                    throw e;
                }
            }
        }
    }
}
