package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.TickLine;
import dev.fairmatch.settlement.replay.ReplayResult;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine.Command;

/** {@code fairmatch settle}. */
@Command(name = "settle", description = "Replay items with one tick a day, and list what each tick did.")
public final class SettleCommand extends ReplayCommand {
    private static final List<String> HEADER = List.of(
            "tick",
            "date",
            "seller",
            "currency",
            "items",
            "sales",
            "refunds",
            "adjustments",
            "fees",
            "payout",
            "balance");

    public SettleCommand(Console console) {
        super(console);
    }

    @Override
    List<ReplayResult> run(Replayer replayer, FairnessPolicy chosen, Writer out) throws IOException {
        CsvOutput csv = new CsvOutput(out, HEADER);
        AtomicInteger ticks = new AtomicInteger();
        ReplayResult result = replayer.run(chosen, tick -> {
            String number = Integer.toString(ticks.getAndIncrement());
            String date = tick.id().date().toString();
            for (TickLine line : tick.lines()) {
                csv.row(
                        number,
                        date,
                        line.sellerId(),
                        line.balance().currency().getCurrencyCode(),
                        Integer.toString(line.items()),
                        amount(line.sales()),
                        amount(line.refunds()),
                        amount(line.adjustments()),
                        amount(line.fees()),
                        amount(line.payout()),
                        amount(line.balance()));
            }
        });
        csv.flush();
        return List.of(result);
    }

    private static String amount(Money money) {
        return money.majorUnits().toPlainString();
    }
}
