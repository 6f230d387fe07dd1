package dev.fairmatch.jdbi.writebehind;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes and reads the rows behind a {@link WriteBehind}. {@link VersionedUpsert} is a ready one. Must be thread-safe. */
public interface RowWriter<K, V> {
    /**
     * Stores changes, one for each key, unless the row has a higher version. A delete must leave its version behind. The same
     * change may come again after a failure.
     *
     * @param connection has autocommit on; a change that takes several statements needs a transaction of its own
     * @return the keys whose rows had a higher version
     */
    Set<K> write(Connection connection, List<Change<K, V>> changes) throws SQLException;

    /** Empty if there is no row, or it is deleted. */
    Optional<V> read(Connection connection, K key) throws SQLException;
}
