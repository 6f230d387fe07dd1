package dev.fairmatch.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairmatch.matching.Mode;
import dev.fairmatch.settlement.FairnessPolicy;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import picocli.CommandLine;
import picocli.CommandLine.Option;

class OptionValuesTest {
    static final class Values {
        @Option(names = "--count")
        int count;

        @Option(names = "--seed")
        long seed;

        @Option(names = "--weight")
        Double weight;

        @Option(names = "--date")
        LocalDate date;

        @Option(names = "--mode")
        Mode mode;

        @Option(names = "--policy")
        FairnessPolicy policy;

        @Option(names = "--fee", converter = OptionValues.FeePercent.class)
        BigDecimal fee;
    }

    @Property(seed = "1", tries = 100)
    void valuesComeBackFromTheirText(
            @ForAll int count,
            @ForAll long seed,
            @ForAll double weight,
            @ForAll @IntRange(min = -719_162, max = 2_932_896) int day,
            @ForAll Mode mode,
            @ForAll @IntRange(max = 3) int policy,
            @ForAll @IntRange(max = 100_000_000) int millionths) {
        LocalDate date = LocalDate.ofEpochDay(day);
        BigDecimal fee = BigDecimal.valueOf(millionths, 6);
        String name = FairnessPolicy.builtIn().get(policy).name();

        Values read = parse(
                "--count=" + count,
                "--seed=" + seed,
                "--weight=" + weight,
                "--date=" + date,
                "--mode=" + Console.word(mode).toUpperCase(Locale.ROOT),
                "--policy=" + name,
                "--fee=" + fee.toPlainString() + "%");

        assertThat(List.of(read.count, read.seed, read.weight, read.date, read.mode, read.policy.name(), read.fee))
                .isEqualTo(List.of(count, seed, weight, date, mode, name, fee));
    }

    @Property(seed = "1", tries = 30)
    void aRefusalSaysWhatWasExpected(@ForAll @AlphaChars @StringLength(min = 1, max = 5) String letters) {
        for (String option : List.of("--count", "--seed", "--weight", "--date", "--mode", "--policy", "--fee")) {
            assertThatThrownBy(() -> parse(option + "=2" + letters))
                    .hasMessageContainingAll(option, "expected", "not '2" + letters + "'");
        }
    }

    private static Values parse(String... args) {
        CommandLine command = new CommandLine(new Values());
        OptionValues.register(command);
        command.parseArgs(args);
        return command.getCommand();
    }
}
