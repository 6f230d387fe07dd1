package dev.fairmatch.party;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairmatch.party.PartyCommand.Cancel;
import dev.fairmatch.party.PartyCommand.Disband;
import dev.fairmatch.party.PartyCommand.Join;
import dev.fairmatch.party.PartyCommand.Leave;
import dev.fairmatch.party.PartyCommand.Open;
import dev.fairmatch.party.PartyCommand.Remove;
import dev.fairmatch.party.internal.Request;
import dev.fairmatch.party.internal.Seating;
import dev.fairmatch.party.store.PartyStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold on every store. Extend it, and supply an empty store for each test. */
public abstract class PartyStoreContract {
    /** For a long run, set {@code -Dparty.commands}. */
    protected static final int COMMANDS = Integer.getInteger("party.commands", 4000);

    private static final String SERVICE = "video";

    protected PartyStore store;
    protected PartyQueue queue;
    private int requests;

    protected abstract PartyStore emptyStore();

    @BeforeEach
    void openStore() {
        store = emptyStore();
        queue = new PartyQueue(store, () -> Instant.parse("2027-01-02T23:59:59.9999996Z"));
    }

    @Test
    void aDisbandedPartyWaitsAheadOfThoseWhoCameLater() {
        run(new Open("L", 3), new Join("W1"), new Join("W2"), new Join("W3"), new Join("W4"), new Disband(1));

        assertThat(waiting()).containsExactly("W1", "W2", "W3", "W4");
        assertThat(queue.standing(SERVICE, "W3")).isEqualTo(Standing.waitingAt(3));
        assertThat(queue.standing(SERVICE, "L")).isEqualTo(Standing.NONE);
    }

    @Test
    void theOrderOfDisbandingDoesNotChangeTheQueue() {
        run(
                new Open("L1", 1),
                new Open("L2", 1),
                new Join("W1"),
                new Join("W2"),
                new Join("W3"),
                new Leave("L1"),
                new Leave("L2"));

        assertThat(waiting()).containsExactly("W1", "W2", "W3");
    }

    @Test
    void someoneWhoLeavesAndComesBackGoesToTheEnd() {
        run(new Open("L", 1), new Join("W1"), new Join("W2"));

        assertThat(run(new Leave("W1")).seated()).extracting(PartyEvent::person).containsExactly("W2");
        run(new Join("W1"));
        assertThat(queue.queue(SERVICE, 0, 10)).containsExactly(new Ticket("W1", 3));
    }

    @Test
    void aFailureBetweenTakingAWaiterAndSeatingThemLeavesThemFirst() {
        run(new Join("W1"), new Join("W2"));

        assertThatThrownBy(() -> store.change(SERVICE, reader -> {
                    Seating seating = new Seating(
                            reader, List.of(new Request("lost", new Open("L", 1))), Set.of(), () -> Instant.EPOCH);
                    assertThat(seating.carryOut(new Request("lost", new Open("L", 1)))
                                    .seated())
                            .hasSize(1);
                    throw new IllegalStateException("the store fails");
                }))
                .hasMessage("the store fails");
        assertThat(waiting()).containsExactly("W1", "W2");
        assertThat(queue.parties(SERVICE, 0, 10)).isEmpty();
    }

    @Test
    void aRepeatGivesTheFirstOutcomeAndChangesNothingEvenIfThatDidNothing() {
        run(new Open("L", 1));
        Outcome idle = queue.execute(SERVICE, "early", new Leave("W"));
        Outcome joined = queue.execute(SERVICE, "join", new Join("W"));

        assertThat(queue.execute(SERVICE, "early", new Leave("W"))).isEqualTo(idle);
        run(new Leave("W"));
        assertThat(queue.execute(SERVICE, "join", new Join("W"))).isEqualTo(joined);
        assertThat(queue.standing(SERVICE, "W")).isEqualTo(Standing.NONE);
        assertThatThrownBy(() -> queue.execute(SERVICE, "join", new Join("X"))).isInstanceOf(RefusedException.class);
    }

    @Test
    void aListIsRepeatedOnlyAsAWhole() {
        List<Join> two = List.of(new Join("A"), new Join("B"));
        List<Outcome> first = queue.executeAll(SERVICE, "list", two);

        assertThat(queue.executeAll(SERVICE, "list", two)).isEqualTo(first);
        assertThatThrownBy(
                        () -> queue.executeAll(SERVICE, "list", List.of(new Join("A"), new Join("B"), new Join("C"))))
                .isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> queue.execute(SERVICE, "list", new Join("C"))).isInstanceOf(RefusedException.class);
    }

    @Test
    void aLongListGetsItsTurnAmongSingleCommands() {
        CompletableFuture<?> list = CompletableFuture.runAsync(() -> queue.executeAll(
                SERVICE,
                "list",
                IntStream.range(0, 5000).mapToObj(i -> new Join("many" + i)).toList()));
        for (int single = 0; !list.isDone(); single++) {
            assertThat(single).isLessThan(200_000);
            run(new Join("single" + single));
        }

        list.join();
        assertThat(queue.standing(SERVICE, "many4999").state()).isEqualTo(Standing.State.WAITING);
    }

    @Test
    void eventsAndHistoriesComeBackInOrderAndInPages() {
        run(new Open("L1", 2), new Join("A"), new Join("B"), new Open("L2", 1), new Remove(1, "B"));
        Outcome moved = run(new Disband(1));

        assertThat(moved.events())
                .map(ReferenceQueue::line)
                .containsExactly("DISBANDED L1 1", "DISPLACED A 1", "SEATED A 2");
        assertThat(queue.events(SERVICE, moved.lastEvent() - 3, 10)).isEqualTo(moved.events());
        assertThat(queue.history(SERVICE, 1, 0, 10))
                .map(ReferenceQueue::line)
                .containsExactly(
                        "OPENED L1 1", "SEATED A 1", "SEATED B 1", "REMOVED B 1", "DISBANDED L1 1", "DISPLACED A 1");
        assertThat(queue.history(SERVICE, 1, 3, 1)).map(ReferenceQueue::line).containsExactly("SEATED B 1");
        assertThat(List.of(
                        queue.events(SERVICE, Long.MAX_VALUE, 1),
                        queue.queue(SERVICE, Long.MAX_VALUE, 1),
                        queue.parties(SERVICE, Long.MAX_VALUE, 1),
                        queue.history(SERVICE, 0, 0, 1),
                        queue.events("other", 0, 1)))
                .allMatch(List::isEmpty);
    }

    @Test
    void badInputIsRefusedAndChangesNothing() {
        Outcome last = run(new Open("L", 1), new Join("A"), new Join("B"));

        for (PartyCommand misfit : List.of(
                new Open("B", 1),
                new Disband(2),
                new Disband(Long.MIN_VALUE),
                new Remove(1, "B"),
                new Remove(1, "L"))) {
            assertThatThrownBy(() -> run(misfit)).isInstanceOf(RefusedException.class);
        }
        assertThatThrownBy(() -> queue.executeAll(SERVICE, "all", List.of(new Leave("A"), new Disband(9))))
                .hasMessageContaining("no party 9");
        assertThatIllegalArgumentException().isThrownBy(() -> new Open("X", 0)).withMessageContaining("seats");
        for (String id : List.of(" ", "x".repeat(257), "nul\0", "half\uD83D")) {
            assertThatIllegalArgumentException().isThrownBy(() -> new Join(id)).withMessageContaining("person");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> queue.execute(id, "r", new Join("X")))
                    .withMessageContaining("service");
        }
        assertThat(queue.events(SERVICE, last.lastEvent(), 10)).isEmpty();
    }

    @Test
    void oddIdsAreKeptExactlyAndServicesApart() {
        List<String> ids = List.of(
                "{}", "}a{", "a b", "a+b", "NULL", "\"'\\,:id $schema\n", "007", "\uD55C".repeat(256), "\uD83D\uDE00");
        for (String service : ids) {
            queue.execute(service, service, new Open(service, 4));
            queue.executeAll(service, "joins", ids.stream().map(Join::new).toList());
        }

        assertThat(ids)
                .allSatisfy(service -> assertThat(Stream.concat(
                                queue.standing(service, service).party().orElseThrow().members().stream(),
                                queue.queue(service, 0, 10).stream()))
                        .map(Ticket::person)
                        .isEqualTo(
                                ids.stream().filter(id -> !id.equals(service)).toList()));
    }

    @Test
    void positionsAndSeatingHoldInALongQueueWithGaps() {
        queue.executeAll(
                SERVICE,
                "joins",
                IntStream.range(0, 9000).mapToObj(i -> new Join("w" + i)).toList());
        queue.executeAll(
                SERVICE,
                "gaps",
                IntStream.range(0, 3000).mapToObj(i -> new Cancel("w" + 3 * i)).toList());

        assertThat(run(new Open("L", 1000)).seated()).hasSize(1000);
        List<String> left = IntStream.range(1500, 9000)
                .filter(i -> i % 3 > 0)
                .mapToObj(i -> "w" + i)
                .toList();
        assertThat(waiting()).isEqualTo(left);
        for (int index = 0; index < left.size(); index += 61) {
            assertThat(queue.standing(SERVICE, left.get(index))).isEqualTo(Standing.waitingAt(index + 1));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 150})
    void commandsDoWhatTheReferenceDoesHoweverManyShareACommit(int together) {
        ReferenceQueue reference = new ReferenceQueue();
        for (int first = 900; first < 1500; first += together) {
            List<PartyCommand> commands = new ArrayList<>();
            List<List<String>> expected = new ArrayList<>();
            for (int number = first; number < first + together; number++) {
                PartyCommand command = Crowd.command(Crowd.requestId(
                        "alone",
                        number,
                        reference.parties.isEmpty()
                                ? 1
                                : reference.parties.get(0).number()));
                List<String> events = reference.apply(command);
                if (events != null) {
                    commands.add(command);
                    expected.add(events);
                } else if (together == 1) {
                    assertThatThrownBy(() -> run(command)).isInstanceOf(RefusedException.class);
                }
            }

            assertThat(queue.executeAll(SERVICE, "from" + first, commands))
                    .map(outcome ->
                            outcome.events().stream().map(ReferenceQueue::line).toList())
                    .isEqualTo(expected);
        }
        assertThat(queue.parties(SERVICE, 0, 1000)).isEqualTo(reference.parties);
    }

    @Test
    void commandsFromSixteenThreadsEqualTheirRecordedOrder() {
        Collection<String> acknowledged = new ConcurrentLinkedQueue<>();

        Crowd.send(queue, "threads", 16, COMMANDS, failure -> false, acknowledged::add);

        Crowd.check(queue, acknowledged);
    }

    /** Returns the last outcome. */
    private Outcome run(PartyCommand... commands) {
        return Stream.of(commands)
                .map(command -> queue.execute(SERVICE, "request" + requests++, command))
                .toList()
                .get(commands.length - 1);
    }

    private List<String> waiting() {
        return queue.queue(SERVICE, 0, 10_000).stream().map(Ticket::person).toList();
    }
}
