package dev.fairmatch.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowingConsumer;
import org.junit.jupiter.api.Test;

class ExamplesTest {
    private static final Pattern JAVA_BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

    @Test
    void quickStartPrintsABestAndADiverseMatch() {
        assertThat(printedBy(QuickStart::main))
                .hasLineCount(2)
                .contains("partnerId=m2, slot=best", "partnerId=m3, slot=diverse");
    }

    @Test
    void customStagesKeepToTheirFilters() {
        List<Integer> partners = Pattern.compile("partnerId=m(\\d+)")
                .matcher(printedBy(CustomStages::main))
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .toList();

        assertThat(partners)
                .hasSize(3)
                .doesNotContain(4, 10)
                .allMatch(number -> number % 2 == 0 && number % 3 != 0 && number % 7 != 0);
    }

    @Test
    void congestionAwareScoringSpreadsAttention() {
        List<Double> ginis = Pattern.compile("Gini ([.\\d]+);")
                .matcher(printedBy(MatchQuality::main))
                .results()
                .map(found -> Double.valueOf(found.group(1)))
                .toList();

        assertThat(ginis.get(1)).isLessThan(ginis.get(0) - 0.03);
    }

    @Test
    void theDisbandedPartyKeepsItsOrder() {
        assertThat(printedBy(DisbandedParty::main))
                .containsSubsequence(
                        "leader-1 DISBANDED",
                        "first SEATED",
                        "first waits at 1",
                        "second waits at 2",
                        "third waits at 3");
    }

    @Test
    void theOtherSideComesFirstAndThenFromTheCache() {
        assertThat(printedBy(OtherSide::main).lines())
                .containsExactly(
                        "Minimum wage rises close small shops (opposing)",
                        "Raise the minimum wage this year",
                        "Again: RESULT, 0 calls");
    }

    @Test
    void theSettlementExamplesPrintTheirResults() {
        assertThat(printedBy(BigAndSmallSeller::main))
                .contains(
                        "id: Big 1000 | Big 1000 | Big 500, Small 10",
                        "fair-share: Big 990, Small 10 | Big 1000 | Big 510");
        assertThat(printedBy(SaleToPayout::main)).contains("Paying 78.80 USD to kiosk");
        assertThat(printedBy(CustomPolicy::main))
                .containsSubsequence("worstDays=5", "worstDays=0", "finishes later: 1");
    }

    @Test
    void allJavaInTheDocsComesFromTheExamples() throws IOException {
        String examples = squeezed(textOf(Path.of("src/main/java/dev/fairmatch/examples"))
                + textOf(Path.of("../database-examples/src/main/java/dev/fairmatch/examples/database"))
                + textOf(Path.of("../cluster-examples/src/main/java/dev/fairmatch/examples/cluster")));
        String docs = Files.readString(Path.of("../README.md")) + textOf(Path.of("../docs"));

        assertThat(JAVA_BLOCK.matcher(docs).results().map(block -> squeezed(block.group(1))))
                .isNotEmpty()
                .allMatch(examples::contains);
    }

    private static String textOf(Path folder) throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }

    private static String squeezed(String code) {
        return code.replaceAll("\\s", "");
    }

    private static String printedBy(ThrowingConsumer<String[]> main) {
        PrintStream original = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            main.accept(new String[0]);
        } finally {
            System.setOut(original);
        }
        return printed.toString(StandardCharsets.UTF_8);
    }
}
