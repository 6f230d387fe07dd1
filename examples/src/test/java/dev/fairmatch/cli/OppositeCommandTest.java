package dev.fairmatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OppositeCommandTest {
    private static final String CATALOG = """
            id,title,viewpoint
            007,A higher minimum wage lifts families,0.3
            7,"=Minimum wages, a burden on shops",0.7
            same,A higher minimum wage helps families,0.2
            far,Build more nuclear plants,1
            k1,최저임금 인상은 노동자를 살린다,0.1
            k2,최저 임금을 올리면 자영업자가 무너진다,0.9
            k3,최저임금의 인상이 필요한 이유,0.2
            k4,원전 확대가 필요하다,0.9
            """;

    @TempDir
    Path folder;

    @Test
    void opposingTitlesOnTheTopicComeFirst() {
        assertThat(opposite(CATALOG, "007").result()).matches("""
                rank,id,title,viewpoint,topic_similarity,opposing
                1,7,"'=Minimum wages, a burden on shops",0.7,0\\.\\d{6},true
                2,same,A higher minimum wage helps families,0.2,0\\.\\d{6},false
                """);
    }

    @Test
    void koreanIsMatchedWhateverItsSpacingParticlesOrEncoding() {
        Shell shell = new Shell(folder);
        String result = opposite(CATALOG, "k1").result();

        assertThat(result.lines().skip(1).map(line -> line.substring(0, 4))).containsExactly("1,k2", "2,k3");
        assertThat(shell.run(
                                "opposite",
                                "--id",
                                "k1",
                                "--encoding",
                                "EUC-KR",
                                "--catalog",
                                shell.file("k.csv", CATALOG.getBytes(Charset.forName("EUC-KR"))))
                        .result())
                .isEqualTo(result);
    }

    @Test
    void aTitleAloneOnItsTopicGetsOnlyTheHeader() {
        Shell.Outcome outcome = opposite(CATALOG, "far");

        assertThat(outcome.result()).hasLineCount(1);
        assertThat(outcome.err()).contains("no other title");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x,Title,1.5  | line 10, column viewpoint, value '1.5': viewpoint must be from 0 to 1
            x,Title,left | column viewpoint, value 'left'
            x,,0         | column title
            7,Other,0    | an earlier row gives this id another title
            x,Title,0    | no row has the id 'missing'
            """)
    void badInputIsNamed(String row, String message) {
        assertThat(opposite(CATALOG + row + "\n", "missing").refusal()).contains(message);
    }

    @ParameterizedTest
    @CsvSource({"-0.5", "10"})
    void aFloorThatIsNoOverlapIsRefusedByItsOwnName(String floor) {
        Shell shell = new Shell(folder);
        String catalog = shell.file("catalog.csv", CATALOG);

        assertThat(shell.run("opposite", "--catalog", catalog, "--id", "7", "--floor", floor)
                        .refusal())
                .contains("--floor must be from 0 to 1");
    }

    private Shell.Outcome opposite(String catalog, String id) {
        Shell shell = new Shell(folder);
        return shell.run("opposite", "--catalog", shell.file("catalog.csv", catalog), "--id", id);
    }
}
