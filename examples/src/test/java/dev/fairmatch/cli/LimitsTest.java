package dev.fairmatch.cli;

import static dev.fairmatch.cli.Shell.MEMBERS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    private final Shell shell;

    LimitsTest(@TempDir Path folder) {
        this.shell = new Shell(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''      | x          | 2000000 | ''        | a row has at most 1048576 characters
            "       | x          | 2000000 | ''        | a row has at most 1048576 characters
            ''      | aaaaaaaaa# | 16000   | ''        | the header has only 8 columns
            ''      | ,          | 20000   | ''        | a row has at most 16384 columns
            ''      | x          | 257     | ,m,30,any | an id has at most 256 characters
            x,male, | 9          | 1000000 | ,any      | a number or a date has at most 100 characters
            """)
    void aRowPastALimitIsRefused(String start, String piece, int times, String end, String cause) {
        assertThat(shell.match(MEMBERS + start + piece.replace('#', ',').repeat(times) + end + "\n")
                        .refusal())
                .contains("members.csv, line 5", cause)
                .hasSizeLessThan(300);
    }

    @Test
    void manyLongCellsCountAsOneRow() {
        assertThat(shell.match(MEMBERS + ("x".repeat(1000) + ",").repeat(2000)).refusal())
                .contains("line 5: a row has at most 1048576 characters");
    }

    @Test
    void randomBytesAreRefusedInAnyEncoding() {
        for (int seed = 0; seed < 20; seed++) {
            byte[] bytes = new byte[5000];
            new Random(seed).nextBytes(bytes);
            String file = shell.file("random.csv", bytes);

            assertThat(shell.run("settle", "--items", file).refusal()).contains("not UTF-8 text");
            assertThat(shell.run("settle", "--items", file, "--encoding", "ISO-8859-1")
                            .refusal())
                    .contains("random.csv");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            match --members absent --date +999999999-01-01   | expected a date
            match --members absent --temperature NaN         | expected a number
            shortlist --members absent --top 1001            | from 1 to 1000
            settle --items absent --fee-percent 1E+999999999 | from 0 to 100
            settle --items absent --policy best              | id or seller-cap or round-robin or fair-share
            """)
    void anAbsurdOptionIsRefusedBeforeAnyFileIsRead(String line, String cause) {
        assertThat(shell.run(line.split(" ")).refusal()).contains(cause);
    }

    @Test
    void anEndlessArgumentGetsAShortMessage() {
        assertThat(shell.match(MEMBERS, "--out", shell.path("x".repeat(50_000))).refusal())
                .hasSizeLessThan(400);
    }
}
