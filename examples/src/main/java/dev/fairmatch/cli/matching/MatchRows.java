package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.matching.Match;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** The table of a day's matches. */
public final class MatchRows {
    public static final List<String> HEADER = List.of("member", "partner", "slot", "score", "date");

    private MatchRows() {}

    public static Stream<String[]> of(Stream<Match> matches, LocalDate date) {
        String day = date.toString();
        return matches.map(match ->
                new String[] {match.memberId(), match.partnerId(), match.slot(), CsvOutput.score(match.score()), day});
    }
}
