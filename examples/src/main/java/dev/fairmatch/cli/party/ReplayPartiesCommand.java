package dev.fairmatch.cli.party;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.OutOption;
import dev.fairmatch.cli.Outputs;
import dev.fairmatch.cli.Table;
import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.cli.files.LookAlikes;
import dev.fairmatch.cli.files.Row;
import dev.fairmatch.cli.files.Spelling;
import dev.fairmatch.party.Outcome;
import dev.fairmatch.party.Party;
import dev.fairmatch.party.PartyCommand;
import dev.fairmatch.party.PartyQueue;
import dev.fairmatch.party.Standing;
import dev.fairmatch.party.store.PartyStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairmatch party}. */
@Command(name = "party", description = "Replay a party queue's commands, and list where everyone ends.")
public final class ReplayPartiesCommand implements Callable<Integer> {
    private static final List<String> COLUMNS = List.of("action", "service", "person");

    private final Console console;
    private final PartyQueue queue = new PartyQueue(PartyStore.inMemory());
    private final Map<String, Set<String>> peopleByService = new TreeMap<>();

    @Option(
            names = "--commands",
            paramLabel = "FILE",
            required = true,
            description = "Columns action,service,person,seats. An action is open, join or leave.")
    private Path commands = Path.of("");

    @Mixin
    private OutOption out = new OutOption();

    @Mixin
    private Spelling spelling = new Spelling();

    private int replayed;
    private int idle;

    private enum Action {
        OPEN,
        JOIN,
        LEAVE
    }

    public ReplayPartiesCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Destination rowsTo = out.open(new Outputs(console, List.of(commands)));
        List<String> notes = new ArrayList<>();
        CsvFile.read(commands, spelling, COLUMNS, notes::add, this::replay);
        rowsTo.write(writer -> CsvOutput.write(
                writer,
                List.of("service", "person", "state", "party", "position"),
                peopleByService.entrySet().stream()
                        .flatMap(service -> service.getValue().stream()
                                .sorted()
                                .flatMap(person -> row(service.getKey(), person)))));
        LookAlikes.note(commands, "services", peopleByService.keySet().stream(), notes::add);
        LookAlikes.note(commands, "people", peopleByService.values().stream().flatMap(Set::stream), notes::add);
        notes.forEach(console::tell);
        console.tell("Commands: " + Table.count(replayed)
                + "; of those, joins by someone with a place or leaves by someone with none: " + Table.count(idle));
        return 0;
    }

    private void replay(CsvFile file) {
        Column action = file.required("action");
        Column service = file.required("service");
        Column person = file.required("person");
        Optional<Column> seats = file.optional("seats");
        Function<String, Action> actions = Row.keywords(Action.class);
        file.forEachRow(row -> {
            row.requireFit();
            String serviceId = row.id(service);
            String personId = row.id(person);
            PartyCommand command = switch (row.read(action, actions)) {
                case OPEN ->
                    row.wholeNumber(
                            seats.orElseGet(() -> file.required("seats")),
                            count -> new PartyCommand.Open(personId, count));
                case JOIN -> new PartyCommand.Join(personId);
                case LEAVE -> new PartyCommand.Leave(personId);
            };
            Outcome outcome = row.read(person, text -> queue.execute(serviceId, Integer.toString(replayed++), command));
            idle += outcome.events().isEmpty() ? 1 : 0;
            peopleByService.computeIfAbsent(serviceId, id -> new HashSet<>()).add(personId);
        });
    }

    /** None for someone who has no place. */
    private Stream<String[]> row(String service, String person) {
        Standing standing = queue.standing(service, person);
        return standing.state() == Standing.State.NONE
                ? Stream.empty()
                : Stream.<String[]>of(new String[] {
                    service,
                    person,
                    Console.word(standing.state()),
                    standing.party().map(Party::leader).orElse(""),
                    standing.position().isPresent()
                            ? Long.toString(standing.position().getAsLong())
                            : ""
                });
    }
}
