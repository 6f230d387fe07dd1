package dev.fairmatch.matching;

import dev.fairmatch.internal.Require;
import dev.fairmatch.matching.internal.snapshot.PairLog;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * What a run reads: members, their blocks and their earlier introductions. Immutable, and its order never matters.
 *
 * <p>Blocks and introductions may name people who are not among the members, such as those who have left. They are
 * held as numbers, about 12 bytes each, so up to a billion of each can be streamed into the builder.
 */
public final class Market {
    private final List<Member> members;
    private final PairLog blocks;
    private final PairLog history;

    private Market(Builder builder) {
        this.members = List.copyOf(builder.members);
        this.blocks = builder.blocks.build();
        this.history = builder.history.build();
    }

    /** A market with no blocks and no history. */
    public static Market of(Iterable<Member> members) {
        return builder().members(members).build();
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Starts a copy to which more can be added. */
    public Builder toBuilder() {
        Builder copy = new Builder().members(members);
        blocks.forEach(copy.blocks::add);
        history.forEach(copy.history::add);
        return copy;
    }

    public List<Member> members() {
        return members;
    }

    /** Gives each block's maker and its target. */
    public void forEachBlock(BiConsumer<String, String> action) {
        blocks.forEach((memberId, blockedId, date, forGood) -> action.accept(memberId, blockedId));
    }

    public void forEachIntroduction(IntroductionVisitor visitor) {
        history.forEach(visitor);
    }

    /** Receives earlier introductions. */
    @FunctionalInterface
    public interface IntroductionVisitor {
        /** {@code forGood} is true for a pair that was matched or declined. */
        void visit(String memberId, String partnerId, LocalDate date, boolean forGood);
    }

    PairLog blocks() {
        return blocks;
    }

    PairLog history() {
        return history;
    }

    /** Collects a market's parts, in any order. Not thread-safe. */
    public static final class Builder {
        private final List<Member> members = new ArrayList<>();
        private final PairLog.Builder blocks = new PairLog.Builder();
        private final PairLog.Builder history = new PairLog.Builder();

        private Builder() {}

        /** Adds a member. A run refuses a market in which two have one id. */
        public Builder member(Member member) {
            members.add(Require.present(member, "member"));
            return this;
        }

        public Builder members(Iterable<Member> members) {
            Require.present(members, "members").forEach(this::member);
            return this;
        }

        /** Bars a pair for good, whichever of them made the block. */
        public Builder block(String memberId, String blockedId) {
            blocks.add(Require.text(memberId, "memberId"), Require.text(blockedId, "blockedId"), LocalDate.EPOCH, true);
            return this;
        }

        /** Records that two members were introduced. One direction is enough, and repeats do no harm. */
        public Builder introduction(String memberId, String partnerId, LocalDate date, IntroductionStatus status) {
            boolean forGood = switch (Require.present(status, "status")) {
                case MATCHED, DECLINED -> true;
                case PENDING, EXPIRED -> false;
            };
            Require.between(1, 9999, Require.present(date, "date").getYear(), "the year");
            history.add(Require.text(memberId, "memberId"), Require.text(partnerId, "partnerId"), date, forGood);
            return this;
        }

        /** Records every match of an earlier run as {@link IntroductionStatus#PENDING}. */
        public Builder introductions(DailyMatches earlier) {
            // Of a mutual pair's two rows, one is enough.
            earlier.stream()
                    .filter(match ->
                            earlier.mode() == Mode.ONE_WAY || match.memberId().compareTo(match.partnerId()) < 0)
                    .forEach(match -> introduction(
                            match.memberId(), match.partnerId(), earlier.date(), IntroductionStatus.PENDING));
            return this;
        }

        public Market build() {
            return new Market(this);
        }
    }
}
