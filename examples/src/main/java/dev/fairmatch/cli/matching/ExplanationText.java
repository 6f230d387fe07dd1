package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.Table;
import dev.fairmatch.cli.files.CsvOutput;
import dev.fairmatch.matching.Explanation;
import dev.fairmatch.matching.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** An explanation, for a person to read. */
final class ExplanationText {
    private ExplanationText() {}

    static String of(Explanation why) {
        String id = Console.printable(why.memberId());
        if (why.exclusion().isPresent()) {
            return id + " took no part: " + Summary.describe(why.exclusion().get()) + ".\n";
        }
        StringBuilder text = new StringBuilder(
                "%s: matches %s, room left %s.\n".formatted(id, why.matches().size(), why.room()));
        for (Explanation.Reason reason : why.matches()) {
            Match match = reason.match();
            text.append("\n%s: %s, score %s\n"
                    .formatted(match.slot(), Console.printable(match.partnerId()), CsvOutput.score(match.score())));
            text.append("  agree most:  ").append(traits(reason.agree())).append('\n');
            text.append("  differ most: ").append(traits(reason.differ())).append('\n');
        }
        List<List<String>> rows = new ArrayList<>();
        why.removals()
                .forEach(removal ->
                        rows.add(row("removed by " + removal.filter(), removal.candidates(), removal.byTheirSide())));
        rows.add(row("eligible, but taken", why.taken(), 0));
        rows.add(row("eligible and free", why.free(), 0));
        return text.append('\n')
                .append(new Table("Everyone else", List.of("", "members", "by their wish alone"), rows).toText())
                .toString();
    }

    private static List<String> row(String label, int members, int byTheirSide) {
        return List.of(label, Table.count(members), byTheirSide == 0 ? "" : Table.count(byTheirSide));
    }

    private static String traits(List<Explanation.TraitPair> pairs) {
        return pairs.isEmpty()
                ? "none"
                : pairs.stream()
                        .map(pair -> "%s (%s and %s)"
                                .formatted(
                                        Console.printable(pair.trait()), number(pair.member()), number(pair.partner())))
                        .collect(Collectors.joining(", "));
    }

    private static String number(double value) {
        return Double.toString(value).replaceFirst("\\.0$", "");
    }
}
