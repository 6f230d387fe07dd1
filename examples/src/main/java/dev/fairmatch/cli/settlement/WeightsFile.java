package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.Spelling;
import dev.fairmatch.cli.files.Thousands;
import dev.fairmatch.settlement.SellerTerms;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a weights file. */
public final class WeightsFile {
    private static final List<String> COLUMNS = List.of("seller", "weight");

    private WeightsFile() {}

    /** Empty if there is no file. */
    public static Map<String, Double> read(@Nullable Path path, Spelling spelling, Consumer<String> notes) {
        return path == null ? Map.of() : CsvFile.parse(path, spelling, COLUMNS, notes, WeightsFile::weights);
    }

    private static Map<String, Double> weights(CsvFile file) {
        Column seller = file.required("seller");
        Column weight = file.required("weight");
        Map<String, Double> weights = new TreeMap<>();
        file.forEachRow(row -> {
            row.requireFit();
            double value = row.number(
                    weight,
                    Thousands.BY_COMMA,
                    number -> SellerTerms.STANDARD
                            .withWeight(number.doubleValue())
                            .weight());
            Double earlier = weights.putIfAbsent(row.id(seller), value);
            if (earlier != null && earlier != value) {
                throw row.fault(seller, "an earlier row gives this seller the weight " + earlier);
            }
        });
        return weights;
    }
}
