package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.FaultyMembersException;
import dev.fairmatch.jdbi.internal.BinaryRow;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.jdbi.internal.Values;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.TraitSet;
import java.time.LocalDate;
import java.util.Optional;

/** Reads the parts of a market: everyone's, or those that concern one member. */
final class Loader {
    private static final String THE_MEMBER = "current_setting('fairmatch.member')";

    private final Sql sql;
    private final Sources sources;

    Loader(Sql sql, Sources sources) {
        this.sql = sql;
        this.sources = sources;
    }

    /** Reads those who meet a condition on {@code m}, which may go on to an order and a limit. */
    MemberReader members(String condition, LocalDate date) {
        MemberReader reader = new MemberReader(traitSet(), date);
        // The host's tables may still hold someone whom we have erased.
        String present = sources.hasOwnMembers() ? "" : Erasure.spared("m.id") + " AND ";
        sql.copyOut(
                "SELECT " + MemberReader.COLUMNS + " FROM " + sources.members.as("m") + " WHERE " + present + condition,
                reader::read);
        if (!sources.hasOwnMembers()) {
            reader.dropRepeats();
        }
        return reader;
    }

    /** Empty for an unknown id. Throws {@link FaultyMembersException} for a faulty row. */
    Optional<Member> member(String id) {
        sql.set("member", id);
        MemberReader reader = members("m.id = " + sources.members.key(THE_MEMBER), LocalDate.MAX);
        if (reader.faulty() > 0) {
            throw new FaultyMembersException(
                    "member " + id + " has a faulty " + reader.faults().get(id));
        }
        return reader.members().stream().findFirst();
    }

    int inactiveMembers() {
        int[] count = {0};
        sql.copyOut(
                "SELECT CAST(count(*) AS integer) FROM " + sources.members.as("m") + " WHERE NOT active",
                row -> count[0] = row.integer());
        return count[0];
    }

    Optional<TraitSet> traitSet() {
        return Optional.ofNullable(sources.hostTraits).or(() -> MemberTable.traitSet(sql));
    }

    /** Adds all blocks, all that bars a pair from a date on, and each member's last introduction before that date. */
    void addEveryonesPairs(Market.Builder market, LocalDate from) {
        sources.blocks.forEach(source -> addBlocks(market, source, "true"));
        addHistory(market, """
                SELECT a, b, day, outcome IS NOT NULL FROM $schema.pair WHERE day >= %1$s
                UNION ALL SELECT a, b, day, true FROM $schema.pair WHERE outcome IS NOT NULL AND day < %1$s
                UNION ALL SELECT member_id, member_id, day, false FROM $schema.last_introduction
                """.formatted(Values.literal(from)));
        for (Source source : sources.history) {
            // A pair of a member with themselves bars nothing, but tells how long they have waited.
            addHistory(market, """
                    SELECT a, b, day, for_good FROM %1$s WHERE %2$s
                    UNION ALL
                    SELECT id, id, max(day), false FROM %1$s, LATERAL (VALUES (a), (b)) AS side (id) WHERE NOT (%2$s) GROUP BY id
                    """.formatted(source.as("h"), bars(from)));
        }
    }

    /** Adds what bars one member's pairs from a date on. */
    void addPairsOf(String memberId, Market.Builder market, LocalDate from) {
        sql.set("member", memberId);
        for (Source source : sources.blocks) {
            addBlocks(market, source, "member_id = %1$s OR blocked_id = %1$s".formatted(source.key(THE_MEMBER)));
        }
        addHistory(market, """
                SELECT member_id, partner_id, day, false FROM $schema.introduction
                WHERE member_id = %1$s AND day = ANY (ARRAY(SELECT day FROM $schema.matched_day WHERE day >= %2$s))
                UNION ALL
                SELECT member_id, partner_id, day, true FROM $schema.introduction WHERE member_id = %1$s AND outcome IS NOT NULL
                """.formatted(THE_MEMBER, Values.literal(from)));
        for (Source source : sources.history) {
            addHistory(
                    market,
                    "SELECT a, b, day, for_good FROM %s WHERE (%s) AND (a = %3$s OR b = %3$s)"
                            .formatted(source.as("h"), bars(from), source.key(THE_MEMBER)));
        }
    }

    /** Also true of a row with a null, so that it is found and refused. */
    private static String bars(LocalDate from) {
        return "(for_good OR day >= " + Values.literal(from) + ") IS NOT FALSE";
    }

    private void addBlocks(Market.Builder market, Source source, String condition) {
        sql.copyOut(
                "SELECT member_id, blocked_id FROM " + source.as("k") + " WHERE " + condition,
                row -> market.block(
                        present(row, "a block has no member").text(),
                        present(row, "a block has nobody blocked").text()));
    }

    private void addHistory(Market.Builder market, String query) {
        sql.copyOut(
                query,
                row -> market.introduction(
                        present(row, "a row of history has no member").text(),
                        present(row, "a row of history has no partner").text(),
                        present(row, "a row of history has no date").date(),
                        RunInput.status(present(row, "a status in history is not pending, matched, declined or expired")
                                .bool())));
    }

    /** To skip such a row could introduce a barred pair. */
    private static BinaryRow present(BinaryRow row, String complaint) {
        if (row.skipsNull()) {
            throw new IllegalArgumentException(complaint);
        }
        return row;
    }
}
