package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.ProgressBar;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.cli.files.Destination;
import dev.fairmatch.matching.DailyMatches;
import dev.fairmatch.matching.Match;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code fairmatch demo}. */
@Command(name = "demo", description = "Match a generated population and show a few members' days.")
public final class DemoCommand implements Callable<Integer> {
    private static final int SHOWN_MEMBERS = 3;

    private final Console console;

    @Mixin
    private PopulationOptions population = new PopulationOptions();

    public DemoCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        List<Member> members = population.generate();
        LocalDate today = LocalDate.now(console.clock());
        DailyMatches matches;
        try (ProgressBar bar = new ProgressBar(console)) {
            matches = Matchmaker.builder().listener(bar::show).build().match(members, today);
        }
        Map<String, Member> byId = members.stream().collect(Collectors.toMap(Member::id, member -> member));
        List<String> lines = new ArrayList<>();
        members.stream()
                .filter(member -> !matches.of(member.id()).isEmpty())
                .limit(SHOWN_MEMBERS)
                .forEach(member -> {
                    lines.add(describe(member, today) + ", seeks "
                            + member.seeks().orElseThrow() + " aged "
                            + member.minAge().orElseThrow() + " to "
                            + member.maxAge().orElseThrow());
                    for (Match match : matches.of(member.id())) {
                        Member partner = Objects.requireNonNull(byId.get(match.partnerId()));
                        lines.add(String.format(
                                "  %-9s %s  %s",
                                match.slot(), CsvOutput.score(match.score()), describe(partner, today)));
                    }
                    lines.add("");
                });
        lines.addAll(new Summary(today, matches.report(), 0, matches.report().totalTime()).lines());
        Destination.of(console.out()).write(out -> out.write(String.join("\n", lines) + "\n"));
        return 0;
    }

    private static String describe(Member member, LocalDate date) {
        return member.id() + " (" + member.gender() + ", " + member.ageOn(date) + ")";
    }
}
