package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.Row;
import dev.fairmatch.matching.IntroductionStatus;
import dev.fairmatch.matching.Market;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads blocks and history files. A faulty row always stops the run: to skip it could introduce a barred pair. */
final class PairFiles {
    static final List<String> BLOCKS_COLUMNS = List.of("member", "blocked");
    static final List<String> HISTORY_COLUMNS = List.of("member", "partner", "date");

    private static final int REMEMBERED_DATES = 10_000;

    private PairFiles() {}

    static void readBlocks(CsvFile file, MemberIds ids, Market.Builder market) {
        Column member = file.required("member");
        Column blocked = file.required("blocked");
        file.forEachRow(row -> {
            row.requireFit();
            market.block(ids.read(row, member), ids.read(row, blocked));
        });
    }

    /** Returns the latest date in the file. */
    static LocalDate readHistory(CsvFile file, MemberIds ids, ZoneId zone, Market.Builder market) {
        LocalDate[] latest = {LocalDate.MIN};
        Column member = file.required("member");
        Column partner = file.required("partner");
        Column date = file.required("date");
        Optional<Column> status = file.optional("status");
        // The output of an earlier run has these too, and needs no remark.
        List.of("slot", "score").forEach(file::optional);
        Map<String, LocalDate> dates = new HashMap<>();
        Function<String, IntroductionStatus> statuses = Row.keywords(IntroductionStatus.class);
        file.forEachRow(row -> {
            row.requireFit();
            if (dates.size() > REMEMBERED_DATES) {
                dates.clear();
            }
            String memberId = ids.read(row, member);
            String partnerId = ids.read(row, partner);
            IntroductionStatus outcome = status.isPresent() && row.hasValue(status.get())
                    ? row.read(status.get(), statuses)
                    : IntroductionStatus.PENDING;
            LocalDate day = row.read(date, text -> dates.computeIfAbsent(text, key -> row.date(key, zone)));
            market.introduction(memberId, partnerId, day, outcome);
            latest[0] = day.isAfter(latest[0]) ? day : latest[0];
        });
        return latest[0];
    }
}
