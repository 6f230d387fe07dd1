package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.internal.Greedy;
import dev.fairmatch.internal.Order;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Fills one of the selector's slots, greedily. Pairs with a member who has nothing come first, longest wait first; then
 * the sum of both sides' appeal decides, and then the pair's hash.
 *
 * <p>Each place in the pool of each member who could fill the slot is an <em>offer</em>, known by its number.
 */
final class SlotRound {
    private static final long NOT_OFFERED = Long.MAX_VALUE;

    private final Table table;
    private final Ledger ledger;
    private final SlotRule rule;
    /** Who has room and this slot free. */
    private final boolean[] open;
    /** Those who were open at the start. Each has {@link #width} offers. */
    private final int[] members;

    private final int width;
    /** The joint appeal, as a number that is lower for more; {@link #NOT_OFFERED} for some. */
    private final long[] ranks;

    private SlotRound(Table table, SlotRule rule) {
        this.table = table;
        this.ledger = table.ledger();
        this.rule = rule;
        this.open = new boolean[table.size()];
        for (int member = 0; member < open.length; member++) {
            open[member] = ledger.hasRoom(member) && !ledger.hasSlot(member, rule.number());
        }
        this.members = Order.filter(Order.upTo(open.length), member -> open[member]);
        this.width = Arrays.stream(members).map(rule::poolSize).max().orElse(0);
        this.ranks = new long[Math.multiplyExact(members.length, width)];
    }

    static void run(Table table, SlotRule rule) {
        for (int member = 0; member < table.size(); member++) {
            promoteExtra(table.ledger(), rule, member);
        }
        new SlotRound(table, rule).takeOffers();
    }

    /** A swap can free this slot for both ends of an extra that qualifies for it. */
    private static void promoteExtra(Ledger ledger, SlotRule rule, int member) {
        for (int place = 0; place < ledger.count(member); place++) {
            int partner = ledger.partner(member, place);
            if (ledger.slot(member, place) == ledger.extraSlot()
                    && !ledger.hasSlot(member, rule.number())
                    && !ledger.hasSlot(partner, rule.number())
                    && rule.isInPool(member, partner)) {
                ledger.unpair(member, partner);
                ledger.pair(member, partner, rule.number());
            }
        }
    }

    private void takeOffers() {
        table.workers().forEachItem(members.length, this::weighPool);
        IntUnaryOperator highHalf = offer -> (int) (ranks[offer] >> Integer.SIZE);
        IntUnaryOperator lowHalf = offer -> (int) ranks[offer] ^ Integer.MIN_VALUE;
        IntUnaryOperator tie =
                offer -> (int) (~table.snapshot().ties().ofPair(member(offer), partner(offer)) >> Integer.SIZE);
        new Greedy(table.workers(), this::waitingSince, highHalf, lowHalf, tie)
                .run(ranks.length, offer -> isOpen(offer) && servesSomeone(offer), this::take);
        new Greedy(table.workers(), highHalf, lowHalf, tie).run(ranks.length, this::isOpen, this::take);
    }

    private void weighPool(int index) {
        int member = members[index];
        int[] shortlist = table.shortlists()[member];
        rule.touchPool(member);
        for (int place = 0; place < width; place++) {
            int offer = index * width + place;
            if (place < shortlist.length && open[shortlist[place]] && !ledger.has(member, shortlist[place])) {
                int partner = shortlist[place];

                ranks[offer] = Order.falling(rule.appeal(member, partner) / 2 + rule.appeal(partner, member) / 2);
            } else {
                ranks[offer] = NOT_OFFERED;
            }
        }
    }

    private int member(int offer) {
        return members[offer / width];
    }

    private int partner(int offer) {
        return table.shortlists()[member(offer)][offer % width];
    }

    private boolean isOpen(int offer) {
        return open[member(offer)] && ranks[offer] != NOT_OFFERED && open[partner(offer)];
    }

    private boolean servesSomeone(int offer) {
        return ledger.isEmpty(member(offer)) || ledger.isEmpty(partner(offer));
    }

    /** Only one of a pair can have nothing: if neither had a best match, those would not be stable. */
    private int waitingSince(int offer) {
        return table.snapshot().lastIntroduced(ledger.isEmpty(member(offer)) ? member(offer) : partner(offer));
    }

    private void take(int offer) {
        table.workers().checkpoint();
        ledger.pair(member(offer), partner(offer), rule.number());
        open[member(offer)] = false;
        open[partner(offer)] = false;
    }
}
