/** Fair settlement and payouts. Start at {@link dev.fairmatch.settlement.Settlement}. */
module dev.fairmatch.settlement {
    requires static transitive org.jspecify;
    requires org.slf4j;

    exports dev.fairmatch.settlement;
    exports dev.fairmatch.settlement.replay;
    exports dev.fairmatch.settlement.store;
}
