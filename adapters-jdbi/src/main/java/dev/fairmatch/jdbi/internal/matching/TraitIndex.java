package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Pgvector;
import dev.fairmatch.jdbi.internal.Sql;
import dev.fairmatch.matching.Traits;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;

/** An HNSW index over our members' traits, by cosine. It is on an expression, so the table is the same without pgvector. */
public final class TraitIndex {
    private static final int MAX_DIMENSIONS = 2000;

    /** Whoever has a larger trait is left out, since pgvector works in floats. */
    private static final double MAX_VALUE = 1e15;

    private static final int MIN_PROPOSALS = 100;
    private static final int PROPOSALS_PER_PLACE = 4;
    private static final int MAX_BEAM = 1000;

    private final Sql sql;
    private final String extension;
    private final double[] point;

    private TraitIndex(Sql sql, String extension, double[] point) {
        this.sql = sql;
        this.extension = extension;
        this.point = point;
    }

    /** False where pgvector 0.8 or later is not to be had. */
    public static boolean create(Sql sql) {
        int size = MemberTable.traitSet(sql)
                .orElseThrow(() -> new IllegalStateException("no member has traits yet"))
                .names()
                .size();
        if (size > MAX_DIMENSIONS) {
            throw new IllegalStateException("pgvector indexes at most " + MAX_DIMENSIONS + " traits, not " + size);
        }
        Optional<String> installed = Pgvector.install(sql);
        installed.ifPresent(extension -> sql.execute(
                "CREATE INDEX IF NOT EXISTS %s ON $schema.member USING hnsw ((%s) %s.vector_cosine_ops) WHERE %s"
                        .formatted(name(size), vector(extension, size), extension, covered(size))));
        return installed.isPresent();
    }

    /** Empty unless there is an index that can be searched for these traits. */
    static Optional<TraitIndex> find(Sql sql, Traits traits) {
        double[] point = traits.toArray();
        if (Arrays.stream(point).anyMatch(value -> Math.abs(value) >= MAX_VALUE)) {
            return Optional.empty();
        }
        return sql.query("""
                SELECT CAST(CAST(extnamespace AS regnamespace) AS text) FROM pg_extension
                WHERE extname = 'vector' AND to_regclass('$schema.' || :name) IS NOT NULL
                """)
                .bind("name", name(point.length))
                .mapTo(String.class)
                .findOne()
                .map(extension -> new TraitIndex(sql, extension, point));
    }

    /** Runs a search with the clause that limits it to the nearest. The scan goes on until enough pass its conditions. */
    <T> T search(int top, Function<String, T> search) {
        int proposals = Math.max(MIN_PROPOSALS, PROPOSALS_PER_PLACE * top);
        sql.execute(
                "SET LOCAL enable_sort = off; SET LOCAL hnsw.iterative_scan = relaxed_order; SET LOCAL hnsw.ef_search = "
                        + Math.min(MAX_BEAM, PROPOSALS_PER_PLACE * proposals));
        float[] query = new float[point.length];
        for (int i = 0; i < query.length; i++) {
            query[i] = (float) point[i];
        }
        return search.apply(" AND %s ORDER BY %s OPERATOR(%s.<=>) '%s' LIMIT %s"
                .formatted(
                        covered(point.length),
                        vector(extension, point.length),
                        extension,
                        Arrays.toString(query),
                        proposals));
    }

    private static String name(int size) {
        return "member_traits_" + size;
    }

    private static String vector(String extension, int size) {
        return "CAST(traits AS " + extension + ".vector(" + size + "))";
    }

    private static String covered(int size) {
        return "cardinality(traits) = %s AND %2$s > ALL (traits) AND -%2$s < ALL (traits)".formatted(size, MAX_VALUE);
    }
}
