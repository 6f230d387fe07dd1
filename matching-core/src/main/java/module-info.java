/**
 * Start at {@link dev.fairmatch.matching.Matchmaker} for introductions, {@link dev.fairmatch.party.PartyQueue} for seats, and
 * {@link dev.fairmatch.viewpoint.OpposingViews} for content from another viewpoint.
 */
@SuppressWarnings("module") // The adapter is built later.
module dev.fairmatch.matching {
    requires static transitive org.jspecify;
    requires org.slf4j;

    exports dev.fairmatch.matching;
    exports dev.fairmatch.matching.quality;
    exports dev.fairmatch.party;
    exports dev.fairmatch.party.store;
    exports dev.fairmatch.viewpoint;
    exports dev.fairmatch.viewpoint.store;
    exports dev.fairmatch.viewpoint.internal to
            dev.fairmatch.jdbi;
    exports dev.fairmatch.internal.commit to
            dev.fairmatch.jdbi;
}
