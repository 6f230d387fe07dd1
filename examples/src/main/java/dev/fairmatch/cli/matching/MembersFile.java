package dev.fairmatch.cli.matching;

import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.files.Column;
import dev.fairmatch.cli.files.CsvFile;
import dev.fairmatch.cli.files.Row;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a members file. */
final class MembersFile {
    static final List<String> LEADING_COLUMNS = List.of("id", "gender", "age", "seeks", "min_age", "max_age");

    private static final Pattern NOT_A_BAR = Pattern.compile("[,;/&+]| (and|or) |(^|\\|) *(\\||$)");
    private static final int SHOWN_FAULTS = 10;

    private final CsvFile file;
    private final LocalDate date;
    private final Column id;
    private final Column gender;
    private final Column seeks;
    private final Optional<Column> age;
    private final Optional<Column> birthDate;
    private final Optional<Column> minAge;
    private final Optional<Column> maxAge;
    private final Optional<Column> status;
    private final Optional<Column> maxMatches;
    private final Optional<PlaceColumns> place;
    private final List<Column> attributes;
    private final TraitColumns traits;

    // Few distinct words fill these columns, and members share what is made of them.
    private final Map<String, Gender> genders = new HashMap<>();
    private final Map<String, Seeks> sought = new HashMap<>();
    private final Map<String, Boolean> statuses = new HashMap<>();
    private final Map<String, String> groups = new HashMap<>();

    private final Map<String, Long> firstLines = new HashMap<>();
    private final Set<String> repeatedIds = new HashSet<>();
    private final List<Member> members = new ArrayList<>();
    private final List<String> shownFaults = new ArrayList<>();
    private int rows;

    MembersFile(CsvFile file, List<String> traitNames, List<String> attributeNames, LocalDate date) {
        this.file = file;
        this.date = date;
        this.id = file.required("id");
        this.gender = file.required("gender");
        this.birthDate = file.optional("birth_date");
        this.age = birthDate.isPresent() ? file.optional("age") : Optional.of(file.required("age"));
        this.seeks = file.required("seeks");
        this.minAge = file.optional("min_age");
        this.maxAge = file.optional("max_age");
        this.status = file.optional("status");
        this.maxMatches = file.optional("max_matches");
        this.place = PlaceColumns.of(file);
        this.attributes = attributeNames.stream().map(file::required).toList();
        this.traits = new TraitColumns(file, traitNames);
    }

    /** Shows {@code soFar} the members after each one that it adds. */
    List<Member> read(boolean skipBadRows, Consumer<String> notes, Consumer<List<Member>> soFar) {
        file.forEachRow(row -> {
            rows++;
            try {
                members.add(member(row));
                soFar.accept(members);
            } catch (BadInput fault) {
                if (!skipBadRows || fault.needsOption()) {
                    throw fault;
                }
                if (shownFaults.size() < SHOWN_FAULTS) {
                    shownFaults.add(String.valueOf(fault.getMessage()));
                }
            }
        });
        // To keep either row of a repeated id would let the order of the rows decide.
        members.removeIf(member -> repeatedIds.contains(member.id()));
        if (rows > 0 && members.isEmpty()) {
            throw new BadInput("every row is faulty; the first is " + shownFaults.get(0));
        }
        shownFaults.forEach(fault -> notes.accept("skipped " + fault));
        noteSuspectWords(notes);
        return members;
    }

    /** Includes those of skipped rows. */
    Set<String> ids() {
        return firstLines.keySet();
    }

    int skippedRows() {
        return rows - members.size();
    }

    private Member member(Row row) {
        String memberId = row.id(id);
        Long firstLine = firstLines.putIfAbsent(memberId, row.line());
        if (firstLine != null) {
            repeatedIds.add(memberId);
            throw row.fault(id, "line " + firstLine + " has the same id");
        }
        row.requireFit();
        Member.Builder member = row.read(id, text -> Member.builder(memberId));
        if (row.has(gender) && !row.hasValue(gender)) {
            throw row.fault(gender, "it must not be missing");
        }
        member.gender(row.read(
                gender, text -> genders.computeIfAbsent(text, key -> new Gender(withoutStops(storable(key))))));
        if (birthDate.isPresent() && (age.isEmpty() || row.hasValue(birthDate.get()))) {
            row.read(birthDate.get(), text -> member.birthDate(plausible(row.date(text, null))));
        } else {
            row.wholeNumber(age.orElseThrow(), member::age);
        }
        if (row.hasValue(seeks)) {
            member.seeks(row.<Seeks>read(seeks, text -> sought.computeIfAbsent(text, MembersFile::parseSeeks)));
        }
        minAge.filter(row::hasValue).ifPresent(column -> row.wholeNumber(column, member::minAge));
        maxAge.filter(row::hasValue).ifPresent(column -> row.wholeNumber(column, member::maxAge));
        status.filter(row::hasValue)
                .ifPresent(column -> member.active(row.read(
                        column,
                        text -> statuses.computeIfAbsent(
                                text, key -> withoutStops(Row.word(key)).equals("active")))));
        maxMatches.filter(row::hasValue).ifPresent(column -> row.wholeNumber(column, member::maxMatches));
        place.ifPresent(columns -> columns.read(row, member));
        for (Column column : attributes) {
            if (row.has(column)) {
                member.attribute(
                        column.name(),
                        row.<String>read(column, text -> groups.computeIfAbsent(text, MembersFile::storable)));
            }
        }
        traits.read(row).ifPresent(member::traits);
        // All that is left to refuse is a window that is back to front.
        return row.read(maxAge.filter(row::hasValue).orElse(id), text -> member.build());
    }

    private LocalDate plausible(LocalDate born) {
        if (born.isAfter(date) || born.plusYears(Member.MAX_AGE).isBefore(date)) {
            throw new IllegalArgumentException("it must lie in the " + Member.MAX_AGE + " years up to " + date);
        }
        return born;
    }

    /** As a keyword that a database can hold too. */
    private static String storable(String text) {
        if (text.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("it must not hold a NUL");
        }
        return Row.word(text);
    }

    /** Any word is a gender or a status, so {@code F.} would otherwise pass for a new one. */
    private static String withoutStops(String words) {
        return words.replaceAll("(?<=\\p{L})\\.(?= *(\\||$))", "");
    }

    private static Seeks parseSeeks(String text) {
        String word = withoutStops(storable(text));
        if (NOT_A_BAR.matcher(word).find()) {
            throw new IllegalArgumentException("join several genders with |, as in female|male");
        }
        return Seeks.parse(word);
    }

    /** Any word is a valid gender or status, so a typing slip can only be pointed out. */
    private void noteSuspectWords(Consumer<String> notes) {
        Set<Gender> wanted =
                sought.values().stream().flatMap(wish -> wish.named().stream()).collect(Collectors.toSet());
        Set<Gender> present = Set.copyOf(genders.values());
        note(
                notes,
                "nobody has the sought gender",
                wanted.stream().filter(one -> !present.contains(one)).map(Gender::name));
        if (!sought.containsValue(Seeks.ANY) && !sought.isEmpty()) {
            note(
                    notes,
                    "no row seeks the gender",
                    present.stream().filter(one -> !wanted.contains(one)).map(Gender::name));
        }
        note(
                notes,
                "left out those with the status",
                statuses.entrySet().stream().filter(entry -> !entry.getValue()).map(Map.Entry::getKey));
    }

    private void note(Consumer<String> notes, String remark, Stream<String> words) {
        List<String> sorted = words.distinct().sorted().toList();
        if (!sorted.isEmpty()) {
            notes.accept(file.path() + ": " + remark + " " + BadInput.quote(sorted));
        }
    }
}
