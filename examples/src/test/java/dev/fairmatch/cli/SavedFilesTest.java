package dev.fairmatch.cli;

import static dev.fairmatch.cli.Shell.MEMBERS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What spreadsheets, databases and pasting do to values. */
class SavedFilesTest {
    private static final String ITEMS = "id,seller,kind,amount,currency,occurred_at,order,fee\n";
    private static final String ACCENTED = MEMBERS.replace("\n7,", "\nJosé,");

    private final Shell shell;

    SavedFilesTest(@TempDir Path folder) {
        this.shell = new Shell(folder);
    }

    static Stream<String> members() {
        return Stream.of(
                MEMBERS.replace(",,,", ",NA,NULL,") + "x,male,30,\\N,NA,NA,NA,NA\n",
                MEMBERS.replace("62.5", "６２．５"),
                MEMBERS.replace("62.5", "62.5%"),
                MEMBERS.replace("7,female", "7,F.").replace("male|", "male.|"),
                MEMBERS.replace("\nc,", "\n\uFEFF" + Shell.HEADER + "c,"),
                MEMBERS.replace("min_age", "\"Min\nAge\""),
                MEMBERS.replace("31,male", "\"31\u00a0\",\"male\u200B\""),
                MEMBERS + "\u001A");
    }

    @ParameterizedTest
    @MethodSource("members")
    void membersGiveTheCleanResult(String members) {
        assertThat(shell.match(members).result())
                .hasLineCount(5)
                .isEqualTo(shell.match(MEMBERS).result());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "member,blocked\n007,Jose\u0301\n",
                "member,blocked\n\u200E007\u200B,José\n",
                "\"Blocked pairs, January\",\nmember,blocked\n007,José\n",
                "Blocked pairs, January 2027\n\nmember,blocked\n007,José\n"
            })
    void aBlockSurvivesSaving(String blocks) {
        assertThat(shell.match(ACCENTED, "--blocks", shell.file("b.csv", blocks))
                        .result())
                .contains("007,c")
                .doesNotContain("José");
    }

    @Test
    void earlierOutputIsNeverReadInTheMembersEncoding() {
        String members = shell.file("m.csv", ACCENTED.getBytes(StandardCharsets.ISO_8859_1));
        String day = shell.file("day.csv", shell.match(ACCENTED).result());

        assertThat(shell.run("match", "--members", members, "--history", day, "--encoding", "windows-1252")
                        .refusal())
                .contains("day.csv, line 2, column partner", "--utf8");
        assertThat(shell.run(
                                "match",
                                "--members",
                                members,
                                "--history",
                                day,
                                "--encoding",
                                "windows-1252",
                                "--utf8",
                                day,
                                "--date",
                                "2027-01-02")
                        .result())
                .hasLineCount(1);
    }

    @Test
    void idsThatSavingMayHaveChangedArePointedOut() {
        String blocks = shell.file("b.csv", "member,blocked\n7.0,C\ngone,c\n");

        assertThat(shell.match(ACCENTED, "--blocks", blocks).err())
                .contains("'7.0' in blocks or history is not the member '007'", "'C' in blocks")
                .doesNotContain("gone");
        assertThat(settle("1,Acme,sale,5,USD,2027-01-02\n2,ACME,sale,5,USD,2027-01-02\n")
                        .err())
                .contains("different sellers: 'ACME', 'Acme'");
    }

    @Test
    void aPointAmongSemicolonsMayMarkThousands() {
        String members =
                "id;gender;age;seeks;latitude;longitude;max_km;openness;power\na;m;30;any;0;0;1.500;1;2\nb;f;30;any;0;9,5;2000 km;1;2\n";

        assertThat(shell.match(members).refusal()).contains("column max_km", "--decimal");
        assertThat(shell.match(members, "--decimal", "comma").result()).contains("a,b,best");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            $1,234.50    | USD | 1234.50
            -$5.25       | CAD | -5.25
            ($5.25)      | USD | -5.25
            $ (5.25)     | USD | -5.25
            1.234,50 €   | EUR | 1234.50
            usd 12       | USD | 12.00
            ￦1,500,000  | KRW | 1500000
            ₹12,34,567.5 | INR | 1234567.50
            """)
    void anAmountMayCarryItsCurrencysSign(String typed, String currency, String amount) {
        assertThat(settle("1.00,A,adjustment,\"" + typed + "\"," + currency + ",2027-01-02,NULL,NULL\n")
                        .result())
                .contains("," + amount + ",");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,A,sale,€5,USD,2027-01-02           | its sign is not that of the row's currency, USD
            1,A,sale,5k,USD,2027-01-02           | not a number
            1,A,sale,5²,USD,2027-01-02           | not a number
            1,A,sale,5,USD,46389                 | a spreadsheet's count of days
            1,A,sale,5,USD,2027-01-02 25:00      | no such date or time
            1,1.23457E+11,sale,5,USD,2027-01-02  | dropped its last digits
            1.000,A,sale,5,USD,2027-01-02        | not a whole number
            """)
    void whatCannotBeTrustedIsRefused(String row, String cause) {
        assertThat(settle(row + "\n").refusal()).contains("line 2", cause);
    }

    @Test
    void aTypedFileMayEndWithoutALineEndOnceItHasShortRows() {
        String commands = shell.file("c.csv", "action,service,person,seats\njoin,s,a\nopen,s,b,2\njoin,s,c");

        assertThat(shell.run("party", "--commands", commands).result()).contains("s,c,seated,b");
    }

    private Shell.Outcome settle(String rows) {
        return shell.run("settle", "--items", shell.file("items.csv", ITEMS + rows));
    }
}
