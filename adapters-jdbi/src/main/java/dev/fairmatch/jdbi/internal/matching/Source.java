package dev.fairmatch.jdbi.internal.matching;

/**
 * A query with a fixed set of columns, over our tables or the host's.
 *
 * @param collation that of its text; a host's index is used only by a comparison in the host's collation
 */
record Source(String query, String collation) {
    static Source own(String query) {
        return new Source(query, "\"C\"");
    }

    /** To stand after {@code FROM}. */
    String as(String alias) {
        return "(" + query + ") AS " + alias;
    }

    /** An id, to be compared with one of this source's. */
    String key(String expression) {
        return expression + " COLLATE " + collation;
    }
}
