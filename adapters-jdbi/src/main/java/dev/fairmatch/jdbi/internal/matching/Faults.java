package dev.fairmatch.jdbi.internal.matching;

import java.util.Map;

/**
 * The members whom a run left out because their data made no sense.
 *
 * @param columns for the first few, by id, the column at fault
 */
record Faults(int count, Map<String, String> columns) {
    static final Faults NONE = new Faults(0, Map.of());
}
