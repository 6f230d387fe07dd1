package dev.fairmatch.cli;

import static dev.fairmatch.cli.Shell.HEADER;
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

class InputFilesTest {
    private final Shell shell;

    InputFilesTest(@TempDir Path folder) {
        this.shell = new Shell(folder);
    }

    static Stream<String> asPeopleSaveIt() {
        return Stream.of(
                "\uFEFF" + MEMBERS,
                MEMBERS.replace("\n", "\r\n"),
                MEMBERS.replace("\n", "\r"),
                MEMBERS.replace(',', '\t'),
                MEMBERS.replace(',', ';').replace('.', ','),
                MEMBERS.replace("62.5", "\"62,500\""),
                MEMBERS.replace(",", " , "),
                MEMBERS.replace(",", "\", \"").replace("\n", "\"\n").replaceAll("(?m)^", "\""),
                MEMBERS.replace("\n", ",\n\n  \n,,,\n"),
                "\"Members\" by age, 2027\n\n" + MEMBERS,
                "sep=;\n" + MEMBERS.replace(',', ';'),
                MEMBERS.replace(HEADER, "ID,Gender ,AGE,Seeks,Min Age,max-age,Openness,NEUROTICISM\n"),
                MEMBERS.replace("female", "Woman").replace("male", " M "),
                MEMBERS.replace("25,45,60", "25.0,45,6E+1"),
                MEMBERS.replaceAll("(?m)^([^,]*),(.*),([^,\n]*)$", "$3,$2,$1"));
    }

    @ParameterizedTest
    @MethodSource("asPeopleSaveIt")
    void aFileAsPeopleSaveItGivesTheCleanResult(String members) {
        assertThat(shell.match(members).result())
                .hasLineCount(5)
                .isEqualTo(shell.match(MEMBERS).result());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            x,male,old,any,,,1,2       ! column age, value 'old': not a number
            x,male,30.5,any,,,1,2      ! column age, value '30.5': not a whole number, or far too large
            x,male,1990,any,,,1,2      ! column age, value '1990': age must be from 0 to 150, was 1990
            x,,30,any,,,1,2            ! column gender, value '': it must not be empty
            ,male,30,any,,,1,2         ! column id, value '': it must not be empty
            7,male,30,any,,,1,2        ! column id, value '7': line 3 has the same id
            x,male,30,m/f,,,1,2        ! column seeks, value 'm/f': join several genders with |, as in female|male
            x,male,30,any,40,35,1,2    ! column max_age, value '35': member x seeks ages from 40 to 35, which is back to front
            x,male,30,any,,,1,         ! column neuroticism, value '': it must not be empty
            x,male,30,any,,,NaN,2      ! column openness, value 'NaN': not a number
            x,male,30,any,,,1,101      ! column neuroticism, value '101': neuroticism must be from 0 to 100, was 101.0
            x,male,30,any,,,1,5,2      ! column 9, value '2': the header has only 8 columns; is there a separator in a value that is not in quotes?
            """)
    void aFaultyRowIsNamedByFileLineColumnValueAndCause(String row, String message) {
        assertThat(shell.match(MEMBERS + row).refusal()).isEqualTo("fairmatch: members.csv, line 5, " + message);
    }

    @Test
    void skippingDropsFaultyRowsAndEveryRowOfARepeatedId() {
        Shell.Outcome outcome =
                shell.match(MEMBERS + "x,male,old,any,,,1,2\nc,female,30,any,,,1,2\n", "--skip-bad-rows");

        assertThat(outcome.result()).hasLineCount(3).doesNotContain("c,");
        assertThat(outcome.err()).contains("skipped members.csv, line 5", "Faulty rows skipped: 3");
    }

    @Test
    void aFaultyHeaderMatchesNobody() {
        assertThat(shell.match(MEMBERS.replace("seeks", "seekz")).refusal())
                .contains("line 1: the column 'seeks' is missing", "'seekz'");
        assertThat(shell.match(MEMBERS.replace("min_age", "Age")).refusal())
                .contains("the column 'age' appears 2 times");
        assertThat(shell.match(MEMBERS.replace("openness", "o")).refusal())
                .contains("two or more trait columns", "--traits");
        assertThat(shell.match("").refusal()).contains("the file is empty");
    }

    @Test
    void anUnclosedQuoteCannotSwallowRows() {
        assertThat(shell.match(MEMBERS.replace("7,female", "\"7,female")).refusal())
                .contains("members.csv, line 3: not valid CSV");
    }

    @Test
    void rowsAreNeverLostQuietly() {
        String sorted = shell.file("sorted.csv", "007,7\nmember,blocked\n");
        String quoted = shell.file("quoted.csv", "member,blocked,why\n007,c,\"rude\n007,7,said 6'1\"\n");

        assertThat(shell.match(MEMBERS, "--blocks", sorted).refusal())
                .contains("line 1, value '007,7': this could be a row");
        assertThat(shell.match(MEMBERS, "--blocks", quoted).refusal()).contains("line 2, column 3", "stray quote");
        assertThat(shell.match(MEMBERS + "x,male,3").refusal())
                .contains("line 5: the file stops in the middle of this row");
        assertThat(shell.match(MEMBERS + "x,male,30\n").result()).hasLineCount(5);
    }

    @Test
    void aNoBreakSpaceDoesNotUndoABlock() {
        assertThat(shell.match(MEMBERS, "--blocks", shell.file("b.csv", "member,blocked\n007,7\u00a0"))
                        .result())
                .hasLineCount(3);
    }

    @Test
    void skippingNeverHidesAMissingOptionOrAWhollyBadFile() {
        String born = "id,gender,birth_date,seeks,openness,power\na,m,1990-01-01,any,1,2\nb,f,03/04/1990,any,1,2\n";

        assertThat(shell.match(born, "--skip-bad-rows").refusal()).contains("--date-order");
        assertThat(shell.match(HEADER + "x,male,old,any,,,1,2", "--skip-bad-rows")
                        .refusal())
                .contains("every row is faulty", "'old'");
        assertThat(shell.run("match", "--members", shell.file("wide.csv", MEMBERS.getBytes(StandardCharsets.UTF_16LE)))
                        .refusal())
                .contains("--encoding");
    }

    @Test
    void anEnormousRowIsRefused() {
        assertThat(shell.match(MEMBERS + "x".repeat(3 << 20)).refusal()).contains("1048576");
    }

    @Test
    void otherEncodingsNeedNaming() {
        String file =
                shell.file("latin.csv", MEMBERS.replace("c,female", "é,female").getBytes(StandardCharsets.ISO_8859_1));

        assertThat(shell.run("match", "--members", file).refusal()).contains("latin.csv", "--encoding");
        assertThat(shell.run("match", "--members", file, "--encoding", "windows-1252")
                        .result())
                .contains("é,007");
    }

    @Test
    void aCommaThatCouldMarkThousandsNeedsSettling() {
        String members = "id;gender;age;seeks;x;y\na;m;30;any;3,000;4\nb;f;30;any;1;0\n";

        assertThat(shell.match(members, "--traits", "x,y").refusal()).contains("value '3,000'", "--decimal");
        assertThat(shell.match(members, "--traits", "x,y", "--decimal", "comma").result())
                .contains("0.600000");
        assertThat(shell.match(members, "--traits", "x,y", "--decimal", "point").result())
                .contains("0.999999");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2027-03-14",
                "2027/3/14",
                "2027. 3. 14.",
                "20270314",
                "14.03.2027",
                "14/03/2027",
                "3/14/2027",
                "14 Mar 2027",
                "14-MAR-2027",
                "March 14, 2027",
                "2027-03-14 23:59:00",
                "3/14/2027 11:59 PM",
                "2027-03-15T02:00:00+09:00",
                "2027-03-15 02:00:00.5+09"
            })
    void theUsualDateSpellingsAreRead(String date) {
        String history = shell.file("h.csv", "member;partner;date\n7;007;" + date);

        assertThat(shell.match(MEMBERS, "--history", history, "--date", "2027-03-15", "--cooldown-days", "1")
                        .result())
                .hasLineCount(3);
    }

    @Test
    void anAmbiguousDateNeedsSettling() {
        String history = shell.file("h.csv", "member,partner,date\n7,007,03/04/2027");

        assertThat(shell.match(MEMBERS, "--history", history).refusal())
                .contains("h.csv, line 2, column date, value '03/04/2027'", "--date-order");
        assertThat(shell.match(MEMBERS, "--history", history, "--date", "2027-04-10", "--date-order", "dmy")
                        .result())
                .hasLineCount(3);
        assertThat(shell.match(MEMBERS, "--history", history, "--date", "2027-04-10", "--date-order", "mdy")
                        .result())
                .hasLineCount(5);
    }

    @Test
    void aHistoryStatusIsNeverGuessed() {
        String declined = shell.file("d.csv", "member,partner,date,status\n7,007,2020-01-01, Declined");
        String unknown = shell.file("u.csv", "member,partner,date,status\n7,007,2020-01-01,rejected");

        assertThat(shell.match(MEMBERS, "--history", declined).result()).hasLineCount(3);
        assertThat(shell.match(MEMBERS, "--history", unknown, "--skip-bad-rows").refusal())
                .contains("it must be one of pending, matched, declined, expired");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            =1+1       ! '=1+1
            @sum       ! '@sum
            ''=x       ! ''=x
            -5         ! -5
            o'clock    ! o'clock
            " a "      ! " a "
            "a,""b"    ! "a,""b"
            a;=1       ! "a;=1"
            회원       ! 회원
            """)
    void anIdStaysTextAndComesBackThroughHistory(String typed, String written) {
        String members = HEADER + typed + ",male,30,any,,,1,2\nz,female,30,any,,,1,2\n";

        String result = shell.match(members, "--date", "2027-01-01").result();

        assertThat(result).contains("\nz," + written + ",best");
        assertThat(shell.match(members, "--date", "2027-01-02", "--history", shell.file("h.csv", result))
                        .result())
                .hasLineCount(1);
    }

    @Test
    void controlCharactersNeverReachTheTerminal() {
        assertThat(shell.match(MEMBERS + "x,male,\"3\u001b[2J\n0\",any,,,1,2").refusal())
                .contains("'3<U+001B>[2J<U+000A>0'");
    }
}
