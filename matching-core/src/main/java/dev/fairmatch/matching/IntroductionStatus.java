package dev.fairmatch.matching;

/** What became of an earlier introduction. */
public enum IntroductionStatus {
    /** Not yet answered by both. Bars the pair for the cooldown. */
    PENDING,
    /** Both accepted. Bars the pair for good. */
    MATCHED,
    /** One declined. Bars the pair for good. */
    DECLINED,
    /** Went unanswered. Bars the pair for the cooldown. */
    EXPIRED
}
