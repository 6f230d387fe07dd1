package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.Spelling;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Member;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name a run's input files, and the reading of them. */
public final class MarketFiles {
    @Option(
            names = "--members",
            paramLabel = "FILE",
            description = "Columns id,gender,age,seeks,min_age,max_age, then traits.")
    private @Nullable Path members;

    @Option(names = "--blocks", paramLabel = "FILE", description = "Columns member,blocked. May be repeated.")
    private List<Path> blocks = new ArrayList<>();

    @Option(
            names = "--history",
            paramLabel = "FILE",
            description = "Columns member,partner,date and optionally status; earlier output will do. May be repeated.")
    private List<Path> history = new ArrayList<>();

    @Option(
            names = "--traits",
            paramLabel = "NAME",
            split = ",",
            description = "The trait columns. Default: the standard traits that the file has.")
    private List<String> traits = new ArrayList<>();

    @Option(names = "--skip-bad-rows", description = "Leave out faulty member rows instead of stopping.")
    private boolean skipBadRows;

    @Mixin
    private Spelling spelling = new Spelling();

    private int skippedRows;

    public Spelling spelling() {
        return spelling;
    }

    void requireMembers() {
        if (members == null) {
            throw new BadInput("the option --members is missing");
        }
    }

    public List<Path> paths() {
        return Stream.of(Stream.ofNullable(members).toList(), blocks, history)
                .flatMap(List::stream)
                .toList();
    }

    public Market.Builder read(LocalDate date, ZoneId zone, List<String> attributes, Consumer<String> notes) {
        return read(date, zone, attributes, notes, soFar -> {});
    }

    Market.Builder read(
            LocalDate date,
            ZoneId zone,
            List<String> attributes,
            Consumer<String> notes,
            Consumer<List<Member>> soFar) {
        Market.Builder market = Market.builder();
        MemberIds ids = new MemberIds(
                members == null
                        ? Set.of()
                        : CsvFile.parse(members, spelling, MembersFile.LEADING_COLUMNS, notes, file -> {
                            MembersFile reader = new MembersFile(file, traits, attributes, date);
                            market.members(reader.read(skipBadRows, notes, soFar));
                            skippedRows = reader.skippedRows();
                            return reader.ids();
                        }),
                spelling.encoding());
        for (Path path : blocks) {
            CsvFile.read(
                    path, spelling, PairFiles.BLOCKS_COLUMNS, notes, file -> PairFiles.readBlocks(file, ids, market));
        }
        for (Path path : history) {
            LocalDate latest = CsvFile.parse(
                    path,
                    spelling,
                    PairFiles.HISTORY_COLUMNS,
                    notes,
                    file -> PairFiles.readHistory(file, ids, zone, market));
            if (latest.isAfter(date)) {
                notes.accept(path + ": has rows up to " + latest + ", after the run's date; those start no cooldown");
            }
        }
        ids.noteLookAlikes(notes);
        return market;
    }

    public int skippedRows() {
        return skippedRows;
    }
}
