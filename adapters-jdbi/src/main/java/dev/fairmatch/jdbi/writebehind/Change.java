package dev.fairmatch.jdbi.writebehind;

import java.util.Optional;

/**
 * A key's new state.
 *
 * @param value empty for a delete
 */
public record Change<K, V>(K key, Optional<V> value, long version) {}
