package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.matching.Member;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that describe a generated population. */
final class PopulationOptions {
    private static final int MAX_COUNT = 50_000_000;
    private static final long LEAST_BYTES_PER_MEMBER = 100;

    @Option(names = "--count", paramLabel = "N", description = "How many members. Default: 50000.")
    private int count = 50_000;

    @Option(
            names = "--shape",
            paramLabel = "SHAPE",
            description = "typical, independent, open, twins or lopsided. Default: typical.")
    private Shape shape = Shape.TYPICAL;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 0.")
    private long seed;

    List<Member> generate() {
        if (count < 0 || count > MAX_COUNT) {
            throw new BadInput("--count must be from 0 to " + MAX_COUNT + ", was " + count);
        }
        if (count * LEAST_BYTES_PER_MEMBER > Runtime.getRuntime().maxMemory()) {
            throw new BadInput("--count " + count + " does not fit in "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MB of memory; allow more, as with JAVA_OPTS=-Xmx4g");
        }
        return Population.generate(shape, count, seed);
    }
}
