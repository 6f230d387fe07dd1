package dev.fairmatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Shortlists;
import dev.fairmatch.matching.quality.Simulation;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QualityCommandsTest {
    private static final String HEADER =
            "id,gender,age,seeks,openness,neuroticism,latitude,longitude,max_km,max_matches,City\n";
    private static final String MEMBERS = HEADER + """
            seoul,female,30,any,10,10,37.5665,126.978,50,1,Seoul
            incheon,female,30,any,90,90,37.4563,126.7052,,,Incheon
            suwon,female,30,any,30,60,37.2636,127.0286,,, SEOUL
            busan,female,30,any,11,11,35.1796,129.0756,,,
            <b>,female,30,any,50,50,,,,,
            """;

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void open() {
        shell = new Shell(folder);
    }

    @Test
    void placesCapsAndGroupsComeFromTheMembersFile() {
        assertThat(rowsOf("seoul", shell.match(MEMBERS).result()))
                .hasSize(1)
                .noneMatch(row -> row.contains("busan") || row.contains("<b>"));
        assertThat(shell.match(MEMBERS, "--same", "city")
                        .result()
                        .lines()
                        .skip(1)
                        .map(row -> row.substring(0, row.indexOf(",best"))))
                .containsExactly("<b>,busan", "busan,<b>", "seoul,suwon", "suwon,seoul");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            91,0,5,1  | column latitude, value '91'
            0,181,5,1 | column longitude, value '181'
            ,,5,1     | column max_km, value '5': it needs a latitude
            0,0,-1,1  | column max_km, value '-1'
            0,0,5,0   | column max_matches, value '0'
            """)
    void aBadPlaceOrCapNamesItsCell(String cells, String message) {
        assertThat(shell.match(HEADER + "a,female,30,any,1,1," + cells + ",x\n").refusal())
                .contains("line 2, " + message);
    }

    @Test
    void eachScorerAndSelectorCanBeChosen() {
        Function<String, String> run =
                options -> shell.match(MEMBERS, options.split(" ", -1)).result();

        assertThat(run.apply("--scorer cosine")).contains(",best,1.000000,");
        assertThat(run.apply("--scorer centered")).containsPattern("busan,incheon,\\w+,-0.9");
        assertThat(run.apply("--scorer congestion --temperature 0.1")).isNotEqualTo(run.apply("--scorer congestion"));
        assertThat(run.apply("--trait-weights Openness=0").lines().skip(1)).allMatch(row -> row.contains(",1.000000,"));
        assertThat(run.apply("--selector marginal-relevance")).contains("pick-2");
        assertThat(shell.match(MEMBERS, "--trait-weights", "values=2").refusal())
                .contains("'values' has a weight");
        assertThat(shell.match(MEMBERS, "--temperature", "1").refusal()).contains("--scorer congestion");
    }

    @Test
    void explainSaysWhyOrWhyNot() {
        String members = shell.file("members.csv", MEMBERS + "kid,female,17,any,1,1,,,,,\n");
        Function<String, Shell.Outcome> explain = id -> shell.run("explain", "--members", members, "--member", id);

        assertThat(explain.apply("seoul").result())
                .contains("matches 1, room left 0", "agree most:")
                .containsPattern("removed by distance +2");
        assertThat(explain.apply("kid").result()).isEqualTo("kid took no part: under age.\n");
        assertThat(explain.apply("Seoul").refusal()).contains("no member has the id 'Seoul'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a,<i>x</i>,30,any,1,2,,,,,\nb,<i>x</i>,30,any,2,1,,,,,\n"})
    void theReportSetsMutualBesideOneWayAndKeepsTextAsText(String rows) throws IOException {
        String plain = shell.match(HEADER + rows).result();

        assertThat(shell.match(HEADER + rows, "--report", shell.path("page.html"))
                        .result())
                .isEqualTo(plain);
        assertThat(Files.readString(folder.resolve("page.html")))
                .contains("class=\"bar mutual\"", "class=\"bar one-way\"", "pool has run dry")
                .doesNotContain("<i>x", "NaN", "http");
    }

    @Test
    void withFourMenToEachWomanNearlyEveryManWithOptionsIsIntroducedWithinAWeek() {
        Market market = Market.of(Population.generate(Shape.LOPSIDED, 3000, 7));
        Matchmaker matchmaker = Matchmaker.builder().build();
        LocalDate monday = LocalDate.of(2027, 1, 4);
        Shortlists options = matchmaker.shortlist(market, monday, 10);
        List<String> men = market.members().stream()
                .filter(member -> member.gender().equals(Gender.MALE)
                        && options.of(member.id()).size() == 10)
                .map(Member::id)
                .toList();

        List<Simulation.Day> week = Simulation.run(matchmaker, market, monday, 7);

        assertThat(men).filteredOn(week.get(0).neverIntroduced()::contains).hasSizeGreaterThan(men.size() / 10);
        assertThat(men).filteredOn(week.get(6).neverIntroduced()::contains).hasSizeLessThan(men.size() / 100);
    }

    private static List<String> rowsOf(String id, String csv) {
        return csv.lines().filter(row -> row.startsWith(id + ",")).toList();
    }
}
