package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.Console;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.replay.ReplayResult;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine.Command;

/** {@code fairmatch settle}. */
@Command(name = "settle", description = "Replay items with one tick a day, and list what each tick did.")
public final class SettleCommand extends ReplayCommand {
    public SettleCommand(Console console) {
        super(console);
    }

    @Override
    List<ReplayResult> run(Replayer replayer, FairnessPolicy chosen, Writer out) throws IOException {
        TickTable table = new TickTable(out);
        AtomicInteger ticks = new AtomicInteger();
        ReplayResult result = replayer.run(chosen, tick -> table.add(ticks.getAndIncrement(), tick));
        table.flush();
        return List.of(result);
    }
}
