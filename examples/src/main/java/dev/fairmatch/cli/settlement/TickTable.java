package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.TickLine;
import dev.fairmatch.settlement.TickReport;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** The table of what ticks did: a row for each seller and currency. */
public final class TickTable {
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

    private final CsvOutput csv;

    public TickTable(Writer out) {
        this.csv = new CsvOutput(out, HEADER);
    }

    public void add(int number, TickReport tick) {
        String name = Integer.toString(number);
        String date = tick.id().date().toString();
        for (TickLine line : tick.lines()) {
            csv.row(
                    name,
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
    }

    public void flush() throws IOException {
        csv.flush();
    }

    private static String amount(Money money) {
        return money.majorUnits().toPlainString();
    }
}
