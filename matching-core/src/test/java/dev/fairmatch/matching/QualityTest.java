package dev.fairmatch.matching;

import static dev.fairmatch.matching.Members.TODAY;
import static dev.fairmatch.matching.Members.market;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fairmatch.matching.quality.AgeBand;
import dev.fairmatch.matching.quality.Figures;
import dev.fairmatch.matching.quality.Quality;
import dev.fairmatch.matching.quality.Simulation;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QualityTest {
    private final Matchmaker matchmaker = Matchmaker.builder().build();

    @Test
    void figuresOfASmallFeedAreAsWorkedOutOnPaper() {
        Market market = market(
                        Members.man("a", 0, 0),
                        Members.man("b", 3, 4),
                        Members.man("c", 1, 1).age(50),
                        Members.woman("w", 1, 1))
                .build();
        Stream<Match> feed = Stream.of(
                new Match("a", "w", "best", 0.9),
                new Match("b", "w", "best", 0.5),
                new Match("w", "a", "best", 0.9),
                new Match("w", "b", "extra", 0.5),
                new Match("c", "w", "best", 0.1),
                new Match("c", "gone", "extra", 1));

        Quality quality = Quality.of(matchmaker.participants(market, TODAY), feed);

        assertThat(quality.overall())
                .extracting(Figures::coverage, Figures::mutual, Figures::neverShown, Figures::timesShown)
                .containsExactly(1.0, 0.8, 0.25, List.of(1, 2, 0, 1));
        assertThat(quality.overall().exposureGini()).isCloseTo(0.45, within(1e-12));
        assertThat(quality.overall().meanScore()).isCloseTo(0.58, within(1e-12));
        assertThat(quality.byGender().get(Gender.FEMALE).slots())
                .containsExactly(
                        new Figures.SlotFigures("best", 1, 0.9, OptionalDouble.of(0)),
                        new Figures.SlotFigures("extra", 1, 0.5, OptionalDouble.of(5)));
        assertThat(Quality.of(matchmaker.participants(market, TODAY), Stream.of(new Match("a", "w", "extra", 1)))
                        .overall()
                        .slots()
                        .get(0)
                        .diversity())
                .isEmpty();
        assertThat(quality.byAge().get(AgeBand.FROM_45))
                .extracting(Figures::members, Figures::mutual, Figures::neverShown)
                .containsExactly(1, 0.0, 1.0);
    }

    @Test
    void aSimulationShowsAPoolRunDryAndRefillAfterTheCooldown() {
        Market market = market(Members.woman("w", 1, 1))
                .members(Members.many(6, i -> Members.man("m" + i, 1, i)))
                .build();

        List<Simulation.Day> days =
                Simulation.run(Matchmaker.builder().cooldownDays(2).build(), market, TODAY, 4);

        assertThat(days).extracting(Simulation.Day::dry).containsExactly(0, 3, 7, 3);
        assertThat(days).extracting(day -> day.neverIntroduced().size()).containsExactly(3, 0, 0, 0);
    }
}
