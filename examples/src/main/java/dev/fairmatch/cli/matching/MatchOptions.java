package dev.fairmatch.cli.matching;

import picocli.CommandLine.Option;

/** The options that decide a day's matches. */
public final class MatchOptions extends ShortlistOptions {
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
