package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.Thousands;
import dev.fairmatch.settlement.SellerTerms;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads a weights file. */
final class WeightsFile {
    static final List<String> COLUMNS = List.of("seller", "weight");

    private WeightsFile() {}

    static Map<String, Double> read(CsvFile file) {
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
