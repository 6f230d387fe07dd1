package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Table;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.replay.ReplayResult;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/** {@code fairmatch compare}. */
@Command(name = "compare", description = "Replay items under every policy, and set the waits and costs side by side.")
public final class CompareCommand extends ReplayCommand {
    public CompareCommand(Console console) {
        super(console);
    }

    @Override
    List<ReplayResult> run(Replayer replayer, FairnessPolicy chosen, Writer out) throws IOException {
        List<ReplayResult> results = Stream.concat(
                        Stream.of(chosen),
                        FairnessPolicy.builtIn().stream()
                                .filter(other -> !other.name().equals(chosen.name())))
                .map(policy -> replayer.run(policy, tick -> {}))
                .toList();
        out.write(new Comparison(results).tables().stream().map(Table::toText).collect(Collectors.joining("\n")));
        return results;
    }
}
