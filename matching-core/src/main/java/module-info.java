/** Start at {@link dev.fairmatch.matching.Matchmaker} for introductions, and {@link dev.fairmatch.party.PartyQueue} for seats. */
@SuppressWarnings("module") // The adapter is built later.
module dev.fairmatch.matching {
    requires static transitive org.jspecify;
    requires org.slf4j;

    exports dev.fairmatch.matching;
    exports dev.fairmatch.matching.quality;
    exports dev.fairmatch.party;
    exports dev.fairmatch.party.store;
    exports dev.fairmatch.internal.commit to
            dev.fairmatch.jdbi;
}
