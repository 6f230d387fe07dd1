package dev.fairmatch.settlement.replay;

/** Sellers by their number of items in the whole history. */
public enum SellerSize {
    /** 1 to 9 items. */
    SMALL("1-9"),
    /** 10 to 99. */
    MEDIUM("10-99"),
    /** 100 to 999. */
    LARGE("100-999"),
    /** 1,000 or more. */
    HUGE("1000+");

    private final String range;

    SellerSize(String range) {
        this.range = range;
    }

    static SellerSize of(int items) {
        return items < 10 ? SMALL : items < 100 ? MEDIUM : items < 1000 ? LARGE : HUGE;
    }

    /** The range of item counts, such as {@code 10-99}. */
    public String range() {
        return range;
    }
}
