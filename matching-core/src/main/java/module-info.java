/** Daily mutual introductions. Start at {@link dev.fairmatch.matching.Matchmaker}. */
module dev.fairmatch.matching {
    requires static transitive org.jspecify;
    requires org.slf4j;

    exports dev.fairmatch.matching;
    exports dev.fairmatch.matching.quality;
}
