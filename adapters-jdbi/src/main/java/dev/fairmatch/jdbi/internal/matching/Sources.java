package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.matching.TraitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where members, blocks and earlier history come from. Our own blocks and history count beside the host's. Immutable. */
public final class Sources {
    public static final Sources OWN = new Sources(
            Source.own("SELECT " + MemberReader.COLUMNS + " FROM $schema.member"),
            null,
            List.of(Source.own("SELECT member_id, blocked_id FROM $schema.block")),
            List.of(Source.own("SELECT a, b, day, for_good FROM $schema.imported_pair")));

    final Source members;

    /** Null unless the members are the host's. */
    final @Nullable TraitSet hostTraits;

    final List<Source> blocks;
    final List<Source> history;

    private Sources(Source members, @Nullable TraitSet hostTraits, List<Source> blocks, List<Source> history) {
        this.members = members;
        this.hostTraits = hostTraits;
        this.blocks = blocks;
        this.history = history;
    }

    public Sources withMembers(Sql sql, String query, TraitSet traits) {
        HostQuery host = new HostQuery(sql, "members", query);
        Source source = host.select(
                host.required("id", "text") + " AS id",
                host.required("gender", "text") + " AS gender",
                (host.has("birth_date") ? host.optional("age", "integer", "NULL") : host.required("age", "integer"))
                        + " AS age",
                host.optional("birth_date", "date", "NULL") + " AS birth_date",
                host.required("seeks", "text") + " AS seeks",
                host.optional("min_age", "integer", "NULL") + " AS min_age",
                host.optional("max_age", "integer", "NULL") + " AS max_age",
                host.required("traits", "double precision[]") + " AS traits",
                host.optional("attributes", "text", "NULL") + " AS attributes",
                host.optional("latitude", "double precision", "NULL") + " AS latitude",
                host.optional("longitude", "double precision", "NULL") + " AS longitude",
                host.optional("max_km", "double precision", "NULL") + " AS max_km",
                host.optional("max_matches", "integer", "NULL") + " AS max_matches",
                host.optional("active", "boolean", "true") + " IS TRUE AS active",
                host.optional("visible", "boolean", "true") + " IS TRUE AS visible");
        return new Sources(source, traits, blocks, history);
    }

    public Sources withBlocks(Sql sql, String query) {
        HostQuery host = new HostQuery(sql, "blocks", query);
        Source source = host.select(
                host.required("member", "text") + " AS member_id", host.required("blocked", "text") + " AS blocked_id");
        return new Sources(members, hostTraits, List.of(blocks.get(0), source), history);
    }

    /** A status that is none of ours becomes a null, which stops a run. */
    public Sources withHistory(Sql sql, String query) {
        HostQuery host = new HostQuery(sql, "history", query);
        Source source = host.select(
                host.required("member", "text") + " AS a",
                host.required("partner", "text") + " AS b",
                host.required("date", "date") + " AS day",
                """
                CASE upper(btrim(coalesce(%s, 'pending')))
                    WHEN 'MATCHED' THEN true WHEN 'DECLINED' THEN true WHEN 'PENDING' THEN false WHEN 'EXPIRED' THEN false
                END AS for_good""".formatted(host.optional("status", "text", "NULL")));
        return new Sources(members, hostTraits, blocks, List.of(history.get(0), source));
    }

    public boolean hasOwnMembers() {
        return hostTraits == null;
    }

    /** The condition that two members are both active, and neither has blocked the other. */
    String showsPair(String one, String other) {
        return showsTo(one, other) + " AND " + showsTo(other, one);
    }

    private String showsTo(String member, String partner) {
        StringBuilder condition = new StringBuilder(
                "EXISTS (SELECT FROM %s WHERE m.id = %s AND m.active)".formatted(members.as("m"), members.key(member)));
        for (Source source : blocks) {
            condition.append(" AND NOT EXISTS (SELECT FROM %s WHERE k.member_id = %s AND k.blocked_id = %s)"
                    .formatted(source.as("k"), source.key(member), source.key(partner)));
        }
        return condition.toString();
    }
}
