package dev.fairmatch.jdbi.writebehind;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The updates that are not settled yet, by key. Thread-safe. Futures are completed by its caller, outside its lock. */
final class Backlog<K, V> {
    /** Lowest version first and, among equals, in the order of their coming. Those being written are still here. */
    private final Map<K, List<Update<K, V>>> updates = new HashMap<>();

    /** The keys that have updates which no batch has taken. */
    private final Set<K> dirty = new HashSet<>();

    /** Returns the update, and whether its key has just become dirty. */
    synchronized Map.Entry<Update<K, V>, Boolean> add(Change<K, V> change) {
        List<Update<K, V>> ofKey = updates.computeIfAbsent(change.key(), key -> new ArrayList<>(2));
        int at = ofKey.size();
        Update<K, V> update = new Update<>(
                change, at == 0 ? change.version() : ofKey.get(at - 1).change.version());
        while (at > 0 && ofKey.get(at - 1).change.version() > change.version()) {
            at--;
        }
        ofKey.add(at, update);
        return Map.entry(update, dirty.add(change.key()));
    }

    synchronized Optional<Change<K, V>> newest(K key) {
        return Optional.ofNullable(updates.get(key)).map(ofKey -> ofKey.get(ofKey.size() - 1).change);
    }

    /** The newest change of each of these keys that has any. */
    synchronized List<Change<K, V>> take(Collection<K> keys) {
        keys.forEach(dirty::remove);
        return keys.stream().distinct().flatMap(key -> newest(key).stream()).toList();
    }

    /** Removes the update that has this change and, if it was stored, all older ones. */
    @SuppressWarnings("ReferenceEquality") // Two updates may have equal changes.
    synchronized List<Update<K, V>> settle(Change<K, V> change, boolean wasStored) {
        List<Update<K, V>> ofKey = updates.getOrDefault(change.key(), new ArrayList<>());
        int end = ofKey.size();
        while (end > 0 && ofKey.get(end - 1).change != change) {
            end--;
        }
        List<Update<K, V>> settled = ofKey.subList(wasStored ? 0 : Math.max(0, end - 1), end);
        List<Update<K, V>> copy = List.copyOf(settled);
        settled.clear();
        if (ofKey.isEmpty()) {
            updates.remove(change.key());
        }
        return copy;
    }

    synchronized List<Update<K, V>> matching(Predicate<K> keys) {
        return updates.entrySet().stream()
                .filter(entry -> keys.test(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
    }
}
