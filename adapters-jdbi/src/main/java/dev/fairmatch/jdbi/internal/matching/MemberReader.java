package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.FaultyMembersException;
import dev.fairmatch.jdbi.internal.BinaryRow;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Turns rows into members, and notes those that make no sense. A note names the column and never its value. */
final class MemberReader {
    static final String COLUMNS = """
            id, gender, age, birth_date, seeks, min_age, max_age, traits, CAST(attributes AS text), latitude, longitude, max_km,
            max_matches, active, visible""";

    private static final int NOTED_FAULTS = 100;
    private static final int MAX_FAULTY_PERCENT = 5;

    private final Optional<TraitSet> traitSet;
    private final LocalDate latestBirth;
    private final List<Member> members = new ArrayList<>();
    private final TreeMap<String, String> faults = new TreeMap<>();

    // Few distinct words fill these columns, and members share what is made of them.
    private final Map<String, Gender> genders = new HashMap<>();
    private final Map<String, Seeks> sought = new HashMap<>();

    private int rows;
    private String column = "id";

    MemberReader(Optional<TraitSet> traitSet, LocalDate latestBirth) {
        this.traitSet = traitSet;
        this.latestBirth = latestBirth;
    }

    /** Takes a row of {@link #COLUMNS}. */
    void read(BinaryRow row) {
        rows++;
        String id = row.skipsNull() ? "" : row.text();
        try {
            members.add(member(id, row));
        } catch (IllegalArgumentException e) {
            note(id, column);
        }
    }

    /** Leaves out all who share an id, since to keep one would let the order of the rows decide. */
    void dropRepeats() {
        Set<String> seen = new HashSet<>();
        Set<String> repeated =
                members.stream().map(Member::id).filter(id -> !seen.add(id)).collect(Collectors.toSet());
        members.removeIf(member -> repeated.contains(member.id()));
        repeated.forEach(id -> note(id, "id"));
    }

    List<Member> members() {
        return members;
    }

    int faulty() {
        return rows - members.size();
    }

    /** The first few by id. */
    SortedMap<String, String> faults() {
        return faults;
    }

    void requireFewFaults() {
        if (100L * faulty() > (long) MAX_FAULTY_PERCENT * rows) {
            throw new FaultyMembersException(
                    faulty() + " of " + rows + " members are faulty, which is more than " + MAX_FAULTY_PERCENT
                            + "%; see the columns " + new TreeSet<>(faults.values()) + " and the run's record");
        }
    }

    private void note(String id, String column) {
        faults.put(id, column);
        if (faults.size() > NOTED_FAULTS) {
            faults.pollLastEntry();
        }
    }

    private Member member(String id, BinaryRow row) {
        column = "id";
        Member.Builder member = Member.builder(id);
        require(has("gender", row));
        member.gender(genders.computeIfAbsent(row.text(), Gender::new));
        Integer age = has("age", row) ? row.integer() : null;
        if (has("birth_date", row)) {
            LocalDate born = row.date();
            require(!born.isAfter(latestBirth) && born.getYear() > 0);
            member.birthDate(born);
        } else {
            column = "age";
            member.age(Objects.requireNonNullElse(age, -1));
        }
        String seeks = has("seeks", row) ? row.text() : "";
        if (!seeks.isBlank()) {
            member.seeks(sought.computeIfAbsent(seeks, MemberReader::seeks));
        }
        if (has("min_age", row)) {
            member.minAge(row.integer());
        }
        if (has("max_age", row)) {
            member.maxAge(row.integer());
        }
        double[] traits = has("traits", row) ? row.reals() : new double[0];
        if (!Arrays.stream(traits).allMatch(Double::isNaN)) {
            member.traits(traitSet.orElseThrow(IllegalArgumentException::new).of(traits));
        }
        if (has("attributes", row)) {
            Attributes.read(row.text()).forEach(member::attribute);
        }
        readPlace(row, member);
        if (has("max_matches", row)) {
            member.maxMatches(row.integer());
        }
        column = "max_age";
        return member.active(row.bool()).visible(row.bool()).build();
    }

    private void readPlace(BinaryRow row, Member.Builder member) {
        double latitude = row.skipsNull() ? Double.NaN : row.real();
        double longitude = row.skipsNull() ? Double.NaN : row.real();
        boolean isPlaced = !Double.isNaN(latitude) || !Double.isNaN(longitude);
        column = Math.abs(latitude) <= 90 ? "longitude" : "latitude";
        if (isPlaced) {
            member.location(latitude, longitude);
        }
        if (has("max_km", row)) {
            require(isPlaced);
            member.maxKm(row.real());
        }
    }

    /** An array or a list cast to text would otherwise pass for one odd gender, whom nobody has. */
    private static Seeks seeks(String text) {
        require(text.chars().noneMatch(character -> ",;{[".indexOf(character) >= 0));
        return Seeks.parse(text);
    }

    private boolean has(String next, BinaryRow row) {
        column = next;
        return !row.skipsNull();
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException();
        }
    }
}
