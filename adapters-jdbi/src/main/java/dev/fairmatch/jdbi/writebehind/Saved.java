package dev.fairmatch.jdbi.writebehind;

/** What became of an update. Either way, nothing older will replace what the database now has. */
public enum Saved {
    /** It is committed, or a later one for its key on this node is. */
    STORED,
    /** A higher version had been given before it, here or on another node. */
    SUPERSEDED
}
