package dev.fairmatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettlementCommandsTest {
    private static final String HEADER = "id,seller,kind,amount,currency,occurred_at,order,fee\n";
    private static final String BIG_AND_SMALL = HEADER
            + IntStream.rangeClosed(1, 2510)
                    .mapToObj(id -> id + "," + (id <= 2500 ? "Big" : "Small") + ",sale,10,USD,2027-01-02\n")
                    .collect(Collectors.joining());

    private final Shell shell;

    SettlementCommandsTest(@TempDir Path folder) {
        this.shell = new Shell(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id          | 0 Big 1000, 1 Big 1000, 2 Big 500, 2 Small 10
            seller-cap  | 0 Big 500, 0 Small 10, 1 Big 1000, 2 Big 1000
            round-robin | 0 Big 500, 0 Small 10, 1 Big 1000, 2 Big 1000
            fair-share  | 0 Big 990, 0 Small 10, 1 Big 1000, 2 Big 510
            """)
    void aBigAndASmallSeller(String policy, String served) {
        assertThat(served(run("settle", BIG_AND_SMALL, "--policy", policy, "--max-pages", "2")))
                .isEqualTo(served);
    }

    @Test
    void weightsReachFairShare() {
        String weights = shell.file("w.csv", "seller;weight\nBig;2,5\nSmall;0,5\ngone;1");

        Shell.Outcome outcome = run(
                "settle",
                BIG_AND_SMALL,
                "--policy",
                "fair-share",
                "--max-pages",
                "1",
                "--chunk-size",
                "12",
                "--weights",
                weights);

        assertThat(served(outcome)).startsWith("0 Big 10, 0 Small 2,");
        assertThat(outcome.err()).contains("no item belongs to 'gone'");
    }

    @Test
    void settleWritesEachCurrencyWithItsOwnDecimals() {
        String items = HEADER + """
                1,=A,refund,20,usd,2027-01-02,o1,
                7,=A,Sale,100,USD,2027-01-02,o1,
                8,=A,sale,5000,KRW,2027-01-03T20:00:00Z,,30
                9,B,adjustment,-1.234,KWD,2027-01-02,,
                """;

        assertThat(run("settle", items, "--fee-percent", "1.5", "--zone", "Asia/Seoul")
                        .result())
                .isEqualTo("""
                tick,date,seller,currency,items,sales,refunds,adjustments,fees,payout,balance
                0,2027-01-02,'=A,USD,2,100.00,20.00,0.00,1.20,78.80,0.00
                0,2027-01-02,B,KWD,1,0.000,0.000,-1.234,0.000,0.000,-1.234
                2,2027-01-04,'=A,KRW,1,5000,0,0,30,4970,0
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1234,5       | comma | 1234.50
            (1,234.50)   | point | -1234.50
            5.25-        | point | -5.25
            −5.25        | point | -5.25
            1,234.50     | point | 1234.50
            1.234,50     | comma | 1234.50
            1 234,50     | comma | 1234.50
            1'234.50     | point | 1234.50
            1,234,567    | point | 1234567.00
            1,230        | point | 1230.00
            1,230        | comma | 1.23
            1.230        | comma | 1230.00
            1.230        | point | 1.23
            """)
    void amountsAreReadAsMeant(String typed, String mark, String amount) {
        String items = HEADER + "1,A,adjustment,\"" + typed + "\",EUR,2027-01-02";

        assertThat(run("settle", items, "--decimal", mark).result()).contains(",EUR,1,0.00,0.00," + amount + ",");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2,A,sale,"1,234",USD,2027-01-02   | line 3, column amount, value '1,234': the comma could mark decimals or thousands
            2,A,sale,1.000,KRW,2027-01-02     | line 3, column amount, value '1.000': the point could mark decimals or thousands
            2,A,sale,0.005,USD,2027-01-02     | line 3, column amount, value '0.005': USD has 2 decimals
            2,A,sale,"1,0000",KRW,2027-01-02  | line 3, column amount, value '1,0000': the comma could mark decimals or thousands
            2,A,sale,1.2E+11,KRW,2027-01-02   | line 3, column amount, value '1.2E+11': a spreadsheet seems to have dropped
            2,A,refund,1,USD,2027-01-02,,50   | line 3, column fee, value '50': a refund cannot return more fee than its amount
            2,A,refund,-5,USD,2027-01-02      | line 3, column amount, value '-5': only an adjustment may be negative
            2,A,sale,5,USD,2027-01-02,,-1     | line 3, column fee, value '-1': a fee must not be negative
            2,A,gift,5,USD,2027-01-02         | line 3, column kind, value 'gift': it must be one of sale, refund, adjustment
            2,A,sale,5,$,2027-01-02           | line 3, column currency, value '$': '$' is not an ISO 4217 currency code
            1.2E+17,A,sale,5,USD,2027-01-02   | line 3, column id, value '1.2E+17': not a whole number
            1,A,sale,6,USD,2027-01-02         | lines 2, 3, column id, value '1': sale 1 appears twice, with different content
            """)
    void aFaultyRowIsPlacedAndNamed(String row, String message) {
        assertThat(run("settle", HEADER + "1,A,sale,5,USD,2027-01-02\n" + row).refusal())
                .startsWith("fairmatch: items.csv, " + message);
    }

    @Test
    void anAmountThatContradictsItsFileOrTheOptionIsRefused() {
        assertThat(run("settle", HEADER + "1,A,sale,\"1000,000\",KRW,2027-01-02", "--decimal", "point")
                        .refusal())
                .contains("do not fit --decimal point");
        assertThat(run("settle", (HEADER + "1,A,sale,1.250,KWD,2027-01-02").replace(',', ';'))
                        .refusal())
                .contains("the point could mark");
    }

    @Test
    void compareSetsThePoliciesSideBySide() {
        assertThat(run("compare", BIG_AND_SMALL, "--max-pages", "2").result().replaceAll(" +", " "))
                .contains(
                        "sellers with id seller-cap round-robin fair-share",
                        "10-99 items (1) 2 / 2 / 2 0 / 0 / 0 0 / 0 / 0 0 / 0 / 0",
                        "capacity idle while items waited 0 490 490 0",
                        "Small (10, USD) 2027-01-04 -2 -2 -2");
    }

    @Test
    void theReportStandsAloneAndKeepsTextAsText() throws IOException {
        run(
                        "compare",
                        BIG_AND_SMALL.replace("Small", "<script>"),
                        "--max-pages",
                        "2",
                        "--report",
                        shell.path("r.html"),
                        "--stats",
                        shell.path("s.json"))
                .result();

        assertThat(Files.readString(Path.of(shell.path("r.html"))))
                .contains("&lt;script&gt;", "<polyline class=\"fair-share\"")
                .doesNotContain("<script", "http", "{{");
        assertThat(Files.readString(Path.of(shell.path("s.json"))))
                .contains("\"items\": 2510", "\"round-robin\": {\"ticks\": 3", "compute_seconds");
    }

    @Test
    void aFileWithNoItemsHasNoTicks() {
        assertThat(run("settle", HEADER, "--report", shell.path("r.html")).result())
                .hasLineCount(1);
        assertThat(run("compare", HEADER).result()).contains("all (0)");
    }

    private Shell.Outcome run(String command, String items, String... options) {
        return shell.run(
                Stream.concat(Stream.of(command, "--items", shell.file("items.csv", items)), Stream.of(options))
                        .toArray(String[]::new));
    }

    private static String served(Shell.Outcome outcome) {
        return outcome.result()
                .lines()
                .skip(1)
                .map(line -> line.split(","))
                .map(cells -> cells[0] + " " + cells[2] + " " + cells[4])
                .collect(Collectors.joining(", "));
    }
}
