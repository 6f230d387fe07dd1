package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Given;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.matching.Location;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.matching.Traits;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes to our own tables of members, blocks and imported history. Whatever names an erased member is passed over. */
public final class MemberTable {
    private final Sql sql;

    public MemberTable(Sql sql) {
        this.sql = sql;
    }

    static Optional<TraitSet> traitSet(Sql sql) {
        List<String> names = sql.query("SELECT name FROM $schema.trait_name ORDER BY place")
                .mapTo(String.class)
                .list();
        return names.isEmpty() ? Optional.empty() : Optional.of(TraitSet.named(names));
    }

    /** Inserts or replaces, and returns how many. */
    public int save(Collection<Member> members) {
        List<Member> sorted = sortedById(members);
        Optional<TraitSet> traits = commonTraits(sorted);
        // Checked again under the lock. Looking first spares two first writers a deadlock over taking it alone.
        if (traits.isEmpty() || traits.equals(traitSet(sql))) {
            Erasure.holdOff(sql);
        } else {
            Erasure.excludeWriters(sql);
        }
        if (traits.isPresent() && !traits.equals(traitSet(sql))) {
            changeTraits(traits.get(), sorted);
        }
        return (int) sql.update("""
                INSERT INTO $schema.member (id, gender, age, birth_date, seeks, min_age, max_age, traits, attributes, latitude,
                                            longitude, max_km, max_matches, active, visible)
                SELECT id, gender, age, birth_date, seeks, min_age, max_age, CAST(traits AS double precision[]),
                       attributes, latitude, longitude, max_km, max_matches, active, visible
                FROM $given WHERE %s
                ON CONFLICT (id) DO UPDATE
                SET gender = excluded.gender, age = excluded.age, birth_date = excluded.birth_date, seeks = excluded.seeks,
                    min_age = excluded.min_age, max_age = excluded.max_age, traits = excluded.traits,
                    attributes = excluded.attributes, latitude = excluded.latitude, longitude = excluded.longitude,
                    max_km = excluded.max_km, max_matches = excluded.max_matches, active = excluded.active, visible = excluded.visible
                """.formatted(Erasure.spared("given.id")), columns(sorted));
    }

    /** Empty for an unknown id. */
    public Optional<Member> update(String id, Consumer<Member.Builder> change) {
        Erasure.holdOff(sql);
        // The lock keeps two changes to different fields from undoing each other.
        sql.query("SELECT id FROM $schema.member WHERE id = :id FOR UPDATE")
                .bind("id", id)
                .mapTo(String.class)
                .findOne();
        return find(id, Sources.OWN).map(member -> {
            Member.Builder builder = member.toBuilder();
            change.accept(builder);
            Member changed = builder.build();
            save(List.of(changed));
            return changed;
        });
    }

    public Optional<Member> find(String id, Sources sources) {
        return new Loader(sql, sources).member(id);
    }

    public boolean hasAttribute(String name) {
        return sql.query(
                        "SELECT EXISTS (SELECT FROM $schema.member WHERE attributes -> CAST(:name AS text) IS NOT NULL)")
                .bind("name", name)
                .mapTo(Boolean.class)
                .one();
    }

    public boolean setActive(String id, boolean active) {
        return sql.update("UPDATE $schema.member SET active = :active WHERE id = :id")
                        .bind("active", active)
                        .bind("id", id)
                        .execute()
                > 0;
    }

    /** Adds a market's blocks and history. */
    public void addPairs(Market market) {
        record Row(String one, String other, LocalDate date, boolean forGood) {}
        Erasure.holdOff(sql);
        String spared = Erasure.spared("one") + " AND " + Erasure.spared("other");
        List<Row> rows = new ArrayList<>();
        market.forEachBlock((memberId, blockedId) -> rows.add(new Row(memberId, blockedId, LocalDate.EPOCH, true)));
        sql.update(
                "INSERT INTO $schema.block (member_id, blocked_id) SELECT * FROM $given WHERE " + spared
                        + " ON CONFLICT DO NOTHING",
                Given.rows(rows).text("one", Row::one).text("other", Row::other));
        rows.clear();
        market.forEachIntroduction((one, other, date, forGood) -> rows.add(new Row(one, other, date, forGood)));
        sql.update(
                """
                INSERT INTO $schema.imported_pair (a, b, day, for_good)
                SELECT least(one COLLATE "C", other), greatest(one COLLATE "C", other), day, bool_or(for_good)
                FROM $given WHERE %s GROUP BY 1, 2, 3
                ON CONFLICT (a, b, day) DO UPDATE SET for_good = true WHERE excluded.for_good
                """.formatted(spared),
                Given.rows(rows)
                        .text("one", Row::one)
                        .text("other", Row::other)
                        .date("day", Row::date)
                        .bool("for_good", Row::forGood));
    }

    public boolean unblock(String memberId, String blockedId) {
        return sql.update("DELETE FROM $schema.block WHERE member_id = :member AND blocked_id = :blocked")
                        .bind("member", memberId)
                        .bind("blocked", blockedId)
                        .execute()
                > 0;
    }

    private void changeTraits(TraitSet traits, List<Member> batch) {
        long replaced = sql.list(
                        "SELECT FROM $given JOIN $schema.member USING (id) WHERE traits IS NOT NULL",
                        Given.rows(batch).text("id", Member::id),
                        row -> true)
                .size();
        long others = sql.query("SELECT count(traits) FROM $schema.member")
                        .mapTo(Long.class)
                        .one()
                - replaced;
        if (others > 0) {
            throw new IllegalArgumentException(
                    "these members have the traits " + traits + ", but " + others + " stored members have "
                            + traitSet(sql).map(TraitSet::names).orElse(List.of())
                            + "; to change the traits, save everyone at once");
        }
        Erasure.excludeWriters(sql);
        sql.execute("DELETE FROM $schema.trait_name");
        sql.update(
                "INSERT INTO $schema.trait_name (place, name) SELECT * FROM $given",
                Given.rows(traits.names())
                        .bigint("place", name -> traits.names().indexOf(name) + 1)
                        .text("name", name -> name));
    }

    /** Rows are locked in this order everywhere, and a run reads them fastest in it. */
    private static List<Member> sortedById(Collection<Member> members) {
        List<Member> sorted =
                members.stream().sorted(Comparator.comparing(Member::id)).toList();
        for (int i = 1; i < sorted.size(); i++) {
            if (sorted.get(i).id().equals(sorted.get(i - 1).id())) {
                throw new IllegalArgumentException(
                        "two members have the id " + sorted.get(i).id());
            }
        }
        return sorted;
    }

    private static Optional<TraitSet> commonTraits(List<Member> members) {
        List<TraitSet> sets = members.stream()
                .flatMap(member -> member.traits().stream())
                .map(Traits::set)
                .distinct()
                .limit(2)
                .toList();
        if (sets.size() > 1) {
            throw new IllegalArgumentException(
                    "some members have the traits " + sets.get(0) + ", and others " + sets.get(1));
        }
        return sets.stream().findFirst();
    }

    private static Given<Member> columns(List<Member> members) {
        return Given.rows(members)
                .text("id", Member::id)
                .text("gender", member -> member.gender().name())
                .optional(
                        "age",
                        "integer",
                        member -> member.birthDate().isPresent()
                                ? Optional.empty()
                                : Optional.of(member.ageOn(LocalDate.EPOCH)))
                .optional("birth_date", "date", member -> member.birthDate().map(Values::text))
                .optional("seeks", "text", Member::seeks)
                .optional(
                        "min_age",
                        "integer",
                        member -> member.minAge().stream().boxed().findFirst())
                .optional(
                        "max_age",
                        "integer",
                        member -> member.maxAge().stream().boxed().findFirst())
                .optional(
                        "traits",
                        "text",
                        member -> member.traits()
                                .map(traits -> Arrays.toString(traits.toArray())
                                        .replace('[', '{')
                                        .replace(']', '}')))
                .optional("attributes", "json", Attributes::write)
                .optional(
                        "latitude",
                        "double precision",
                        member -> member.location().map(Location::latitude))
                .optional(
                        "longitude",
                        "double precision",
                        member -> member.location().map(Location::longitude))
                .optional(
                        "max_km",
                        "double precision",
                        member -> member.maxKm().stream().boxed().findFirst())
                .optional(
                        "max_matches",
                        "integer",
                        member -> member.maxMatches().stream().boxed().findFirst())
                .bool("active", Member::isActive)
                .bool("visible", Member::isVisible);
    }
}
