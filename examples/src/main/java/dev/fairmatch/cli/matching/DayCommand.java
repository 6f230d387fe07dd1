package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Mode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the commands that make a day's matches share. */
abstract class DayCommand extends MarketCommand {
    @Mixin
    private MatchOptions options = new MatchOptions();

    @Option(names = "--mode", paramLabel = "mutual|one-way", description = "Default: mutual.")
    private Mode mode = Mode.MUTUAL;

    DayCommand(Console console) {
        super(console);
    }

    @Override
    ShortlistOptions options() {
        return options;
    }

    @Override
    Matchmaker.Builder matchmaker() {
        return options.matchmaker().mode(mode);
    }
}
