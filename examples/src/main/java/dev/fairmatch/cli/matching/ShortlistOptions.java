package dev.fairmatch.cli.matching;

import dev.fairmatch.matching.DefaultSeeks;
import dev.fairmatch.matching.KernelChoice;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Scorer;
import picocli.CommandLine.Option;

/** The options that decide who is on whose shortlist, and how it is found. */
public class ShortlistOptions {
    final Matchmaker.Builder matchmaker = Matchmaker.builder();

    enum ScorerName {
        COSINE
    }

    public Matchmaker.Builder matchmaker() {
        return matchmaker;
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

    @Option(names = "--scorer", paramLabel = "cosine", description = "How pairs are scored. Default: cosine.")
    void scorer(ScorerName name) {
        matchmaker.scorer(
                switch (name) {
                    case COSINE -> Scorer.cosine();
                });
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
        matchmaker.threads(threads);
    }

    @Option(names = "--kernel", paramLabel = "auto|plain", description = "plain avoids the Vector API. Default: auto.")
    void kernel(KernelChoice kernel) {
        matchmaker.kernel(kernel);
    }
}
