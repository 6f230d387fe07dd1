package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.OutOption;
import dev.fairmatch.cli.Outputs;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.TraitSet;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code fairmatch generate}. */
@Command(name = "generate", description = "Write a members file of generated members.")
public final class GenerateCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private PopulationOptions population = new PopulationOptions();

    @Mixin
    private OutOption out = new OutOption();

    public GenerateCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Destination destination = out.open(new Outputs(console, List.of()));
        List<String> header = Stream.concat(MembersFile.LEADING_COLUMNS.stream(), TraitSet.STANDARD.names().stream())
                .toList();
        List<Member> members = population.generate();
        LocalDate today = LocalDate.now(console.clock());
        destination.write(writer ->
                CsvOutput.write(writer, header, members.stream().map(member -> row(member, today))));
        return 0;
    }

    private static String[] row(Member member, LocalDate date) {
        Stream<Object> leading = Stream.of(
                member.id(),
                member.gender(),
                member.ageOn(date),
                member.seeks().orElseThrow(),
                member.minAge().orElseThrow(),
                member.maxAge().orElseThrow());
        return Stream.concat(
                        leading,
                        Arrays.stream(member.traits().orElseThrow().toArray()).boxed())
                .map(Object::toString)
                .toArray(String[]::new);
    }
}
