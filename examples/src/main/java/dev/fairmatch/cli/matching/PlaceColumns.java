package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.Row;
import dev.fairmatch.cli.files.Thousands;
import dev.fairmatch.matching.Location;
import dev.fairmatch.matching.Member;
import java.util.Optional;
import java.util.stream.Stream;

/** The columns of a members file that say where a member is, and how far they will go. */
final class PlaceColumns {
    private final Column latitude;
    private final Column longitude;
    private final Optional<Column> maxKm;

    private PlaceColumns(CsvFile file) {
        this.latitude = file.required("latitude");
        this.longitude = file.required("longitude");
        this.maxKm = file.optional("max_km");
    }

    /** Empty if the file has none of them. */
    static Optional<PlaceColumns> of(CsvFile file) {
        return Stream.of("latitude", "longitude", "max_km")
                .flatMap(name -> file.optional(name).stream())
                .findFirst()
                .map(found -> new PlaceColumns(file));
    }

    void read(Row row, Member.Builder member) {
        Optional<Column> limit = maxKm.filter(row::hasValue);
        if (limit.isPresent() && !row.hasValue(latitude) && !row.hasValue(longitude)) {
            throw row.fault(limit.get(), "it needs a latitude and a longitude");
        }
        if (row.hasValue(latitude) || row.hasValue(longitude)) {
            double north = row.number(
                    latitude,
                    Thousands.NEVER,
                    "°"::equals,
                    degrees -> new Location(degrees.doubleValue(), 0).latitude());
            row.number(
                    longitude, Thousands.NEVER, "°"::equals, degrees -> member.location(north, degrees.doubleValue()));
        }
        limit.ifPresent(column ->
                row.number(column, Thousands.BY_COMMA, "km"::equalsIgnoreCase, km -> member.maxKm(km.doubleValue())));
    }
}
