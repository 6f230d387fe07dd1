package dev.fairmatch.cli.matching;

import dev.fairmatch.matching.DiversitySelector;
import picocli.CommandLine.Option;

/** The options that decide a day's matches. */
public final class MatchOptions extends ShortlistOptions {
    enum SelectorName {
        BEST_DIVERSE_SURPRISE,
        TOP_K,
        MARGINAL_RELEVANCE
    }

    @Option(
            names = "--selector",
            paramLabel = "best-diverse-surprise|top-k|marginal-relevance",
            description = "What fills the slots after best. Default: the first.")
    void selector(SelectorName name) {
        matchmaker.selector(
                switch (name) {
                    case BEST_DIVERSE_SURPRISE -> DiversitySelector.bestDiverseSurprise();
                    case TOP_K -> DiversitySelector.topK();
                    case MARGINAL_RELEVANCE -> DiversitySelector.maximalMarginalRelevance(0.5);
                });
    }

    @Option(names = "--per-member", paramLabel = "N", description = "The most matches for one member. Default: 3.")
    void perMember(int perMember) {
        matchmaker.perMember(perMember);
    }

    @Option(
            names = "--shortlist",
            paramLabel = "N",
            description = "How many top candidates the slots draw on. Default: 30.")
    void shortlist(int length) {
        matchmaker.shortlist(length);
    }
}
