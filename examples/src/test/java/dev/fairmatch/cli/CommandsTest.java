package dev.fairmatch.cli;

import static dev.fairmatch.cli.Shell.MEMBERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.population.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CommandsTest {
    private final Shell shell;

    CommandsTest(@TempDir Path folder) {
        this.shell = new Shell(folder);
    }

    @Test
    void matchWritesARowPerDirectionByIdThenSlot() {
        assertThat(shell.match(MEMBERS, "--date", "2027-03-14").result()).isEqualTo("""
                member,partner,slot,score,date
                007,7,best,1.000000,2027-03-14
                007,c,diverse,0.600000,2027-03-14
                7,007,best,1.000000,2027-03-14
                c,007,diverse,0.600000,2027-03-14
                """);
    }

    @Test
    void rehearsingALargeFileChangesNeitherItsRowsNorItsErrors() {
        String members = shell.run("generate", "--count", "21000").result();
        String firstRow = members.lines().skip(1).findFirst().orElseThrow();

        assertThat(shell.match(members, "--threads", "2").result())
                .isEqualTo(shell.match(members, "--threads", "1").result());
        assertThat(shell.match(members + firstRow + "\n", "--threads", "2").refusal())
                .contains("line 21002");
    }

    @Test
    void shortlistWritesRanks() {
        assertThat(shell.run("shortlist", "--members", shell.file("m.csv", MEMBERS), "--top", "1")
                        .result())
                .isEqualTo("""
                member,partner,rank,score
                007,7,1,1.000000
                7,007,1,1.000000
                c,007,1,0.600000
                """);
    }

    @Test
    void optionsReachTheRun() {
        assertThat(shell.match(MEMBERS, "--mode", "one-way").result()).contains("c,007,best");
        assertThat(shell.match(MEMBERS, "--per-member", "1").result()).hasLineCount(3);
        assertThat(shell.match(MEMBERS.replace("31,male", "31,"), "--default-seeks", "opposite")
                        .result())
                .contains("007,7,best");
        assertThat(shell.match(MEMBERS, "--blocks", shell.file("b.csv", "member,blocked\n7,007\n"))
                        .result())
                .doesNotContain("007,7");
    }

    @Test
    void earlierOutputServesAsHistoryUntilTheCooldownEnds() {
        String history = shell.path("day1.csv");
        shell.match(MEMBERS, "--date", "2027-01-01", "--out", history).result();

        assertThat(shell.match(MEMBERS, "--date", "2027-01-31", "--history", history)
                        .result())
                .hasLineCount(1);
        assertThat(shell.match(MEMBERS, "--date", "2027-02-01", "--history", history)
                        .result())
                .hasLineCount(5);
        assertThat(shell.match(MEMBERS, "--date", "2027-01-03", "--history", history, "--cooldown-days", "1")
                        .result())
                .hasLineCount(5);
    }

    @Test
    void aRunAtTwoInSeoulUsesTheSeoulDateForAgesAndHistory() {
        String members =
                "id,gender,birth_date,seeks,openness,power\na,male,2009-01-02,any,1,2\nb,female,2008-01-01,any,1,2\nc,female,2008-01-01,any,1,2\n";
        String history = shell.file("h.csv", "member,partner,date\nb,c,2026-12-31T17:00:00Z\n");

        assertThat(shell.match(members, "--history", history, "--zone", "Asia/Seoul")
                        .result())
                .containsPattern("a,b,.*,2027-01-02")
                .doesNotContain("b,c");
        assertThat(shell.match(members).result())
                .contains("b,c,best,1.000000,2027-01-01")
                .doesNotContain("a,b");
    }

    @Test
    void theSummaryAndStatsCountEveryoneLeftOut() throws IOException {
        String members = """
                id,gender,age,seeks,status,nickname,openness,power
                a,male,30,femal,active,x,1,2
                b,female,17,male,active,x,1,2
                c,female,30,,active,x,1,2
                d,female,30,male,Paused,x,1,2
                e,female,30,male,,x,,
                """;

        Shell.Outcome outcome = shell.match(members, "--stats", shell.path("s.json"), "--kernel", "plain");

        assertThat(outcome.err())
                .contains(
                        "ignored the columns 'nickname'",
                        "nobody has the sought gender 'femal'",
                        "status 'Paused'",
                        "under age: 1",
                        "1 of 5 members took part");
        assertThat(Files.readString(Path.of(shell.path("s.json"))))
                .contains(
                        "\"excluded\": {\"inactive\": 1, \"under_age\": 1, \"no_traits\": 1, \"no_seeks\": 1}",
                        "\"kernel\": \"plain\"")
                .containsPattern("\"compute_seconds\": \\d+\\.\\d{6}\n}");
    }

    @Test
    void aFailedRunLeavesTheEarlierOutput() throws IOException {
        String out = shell.file("out.csv", "yesterday");

        shell.match(MEMBERS + "x,male,old,any,,,1,2\n", "--out", out).refusal();

        assertThat(Files.readString(Path.of(out))).isEqualTo("yesterday");
    }

    @Test
    void outputNeverReplacesAnInput() {
        String history = shell.file("h.csv", "member,partner,date\n");

        assertThat(shell.match(MEMBERS, "--history", history, "--out", history).refusal())
                .contains("h.csv: this command also uses that file");
        assertThat(shell.match(MEMBERS, "--out", shell.path("x"), "--stats", shell.path("x"))
                        .refusal())
                .contains("also uses that file");
        assertThat(shell.match(MEMBERS, "--out", shell.path("no/x.csv")).refusal())
                .contains("no such file or folder");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --per-member | 0          | the matches per member must be from 1 to 100, was 0
            --threads    | many       | '--threads': expected a whole number that fits in 32 bits, not 'many'
            --mode       | both       | expected mutual or one-way, not 'both'
            --date       | 03/04/2027 | expected a date such as 2027-01-02, not '03/04/2027'
            --traits     | openness   | the number of traits must be from 2 to 2048, was 1
            --blocks     | absent.csv | absent.csv: no such file or folder
            """)
    void aBadOptionGetsOneMessage(String option, String value, String message) {
        assertThat(shell.match(MEMBERS, option, value).refusal()).contains(message);
    }

    @Test
    void demoShowsSomeDaysAndItsTime() {
        assertThat(shell.run("demo", "--count", "2000").result())
                .contains("best", "diverse", "surprise")
                .containsPattern("2,000 of 2,000 members took part.* in \\d+\\.\\d\\d s");
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void outputIsTheSameWhateverTheRowOrderThreadsAndKernel(Shape shape) {
        String members = shell.run("generate", "--shape", shape.name(), "--count", "4000")
                .result();
        List<String> rows = new ArrayList<>(members.lines().toList());
        Collections.shuffle(rows.subList(1, rows.size()), new Random(1));

        String result = shell.match(members, "--threads", "2").result();

        assertThat(result.lines().count()).isGreaterThan(4000);
        assertThat(shell.match(String.join("\n", rows), "--threads", "1", "--kernel", "plain")
                        .result())
                .isEqualTo(result);
    }
}
