package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.files.Column;
import dev.fairmatch.matching.CandidateFilter;
import dev.fairmatch.matching.CosineScorer;
import dev.fairmatch.matching.DefaultSeeks;
import dev.fairmatch.matching.KernelChoice;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Scorer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that decide who is on whose shortlist, and how it is found. */
public class ShortlistOptions {
    /** Unlike the common pool, it has as many threads as {@code --threads} asks for. */
    private static final Executor THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        return thread;
    });

    final Matchmaker.Builder matchmaker = Matchmaker.builder().executor(THREADS);

    @Option(
            names = "--scorer",
            paramLabel = "cosine|centered|congestion",
            description = "How pairs are scored. Default: cosine.")
    private ScorerName scorer = ScorerName.COSINE;

    @Option(
            names = "--trait-weights",
            paramLabel = "NAME=WEIGHT",
            split = ",",
            description = "For traits, or the groups ocean, values and attachment. Default: 1 each.")
    private Map<String, Double> traitWeights = new HashMap<>();

    @Option(
            names = "--temperature",
            paramLabel = "T",
            description = "For congestion; 0.004 or more. Default: 0.02, which tends to spread attention most.")
    private @Nullable Double temperature;

    private List<String> groupColumns = List.of();
    private int threads = Runtime.getRuntime().availableProcessors();

    enum ScorerName {
        COSINE,
        CENTERED,
        CONGESTION
    }

    /** Always the same builder, but with the threads and the scorer set afresh, so a caller may change those for one build. */
    public Matchmaker.Builder matchmaker() {
        if (temperature != null && scorer != ScorerName.CONGESTION) {
            throw new BadInput("--temperature needs --scorer congestion");
        }
        Map<String, Double> weights = new HashMap<>();
        traitWeights.forEach((name, weight) -> weights.put(TraitColumns.canonical(name), weight));
        CosineScorer cosine = Scorer.cosine().weighted(weights);
        return matchmaker
                .threads(threads)
                .scorer(
                        switch (scorer) {
                            case COSINE -> cosine;
                            case CENTERED -> cosine.centered();
                            case CONGESTION ->
                                Scorer.congestionAware(
                                        cosine.centered(),
                                        Objects.requireNonNullElse(
                                                temperature,
                                                Scorer.congestionAware().temperature()));
                        });
    }

    /** The attributes that the filters read. */
    public List<String> groupColumns() {
        return groupColumns;
    }

    @Option(
            names = "--same",
            paramLabel = "COLUMN,...",
            description = "Match only members who agree in these columns, such as city.")
    void same(String columns) {
        groupColumns = Stream.of(columns.split(",", -1)).map(Column::key).toList();
        groupColumns.forEach(column -> matchmaker.filter(CandidateFilter.sameGroup(column)));
    }

    @Option(names = "--seed", paramLabel = "N", description = "With the date, decides ties and draws. Default: 0.")
    void seed(long seed) {
        matchmaker.seed(seed);
    }

    @Option(
            names = "--cooldown-days",
            paramLabel = "N",
            description = "How long an introduction bars its pair. Default: 30.")
    void cooldownDays(int days) {
        matchmaker.cooldownDays(days);
    }

    @Option(
            names = "--default-seeks",
            paramLabel = "any|opposite",
            description = "Whom members seek if they haven't said. Default: they are left out.")
    void defaultSeeks(DefaultSeeks seeks) {
        matchmaker.defaultSeeks(seeks);
    }

    @Option(names = "--threads", paramLabel = "N", description = "Default: one per processor.")
    void threads(int threads) {
        // Refuses a bad number while picocli can still name the option.
        matchmaker.threads(threads);
        this.threads = threads;
    }

    int threads() {
        return threads;
    }

    @Option(names = "--kernel", paramLabel = "auto|plain", description = "plain avoids the Vector API. Default: auto.")
    void kernel(KernelChoice kernel) {
        matchmaker.kernel(kernel);
    }
}
