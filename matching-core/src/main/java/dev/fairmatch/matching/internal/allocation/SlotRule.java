package dev.fairmatch.matching.internal.allocation;

import dev.fairmatch.matching.Choice;
import dev.fairmatch.matching.DiversitySelector;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Slot;
import dev.fairmatch.matching.StageException;
import dev.fairmatch.matching.Traits;
import dev.fairmatch.matching.internal.snapshot.StageLabel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One of the selector's slots: who qualifies for it, and how much they appeal. */
final class SlotRule {
    private final Table table;
    private final DiversitySelector selector;
    private final StageLabel label;
    private final Slot slot;
    private final int number;

    /** Shared between threads without a lock, as it decides only speed. */
    private boolean readsPicks;

    /** Keeps the reads of {@link #touchPool} from being optimised away. */
    double touched;

    SlotRule(Table table, DiversitySelector selector, StageLabel label, Slot slot, int number) {
        this.table = table;
        this.selector = selector;
        this.label = label;
        this.slot = slot;
        this.number = number;
    }

    /** The slot's number in the {@link Ledger}. */
    int number() {
        return number;
    }

    /** How many places at the top of the member's shortlist qualify. */
    int poolSize(int member) {
        return Math.min(slot.pool(), table.shortlists()[member].length);
    }

    boolean isInPool(int member, int candidate) {
        for (int rank = 0; rank < poolSize(member); rank++) {
            if (table.shortlists()[member][rank] == candidate) {
                return true;
            }
        }
        return false;
    }

    /**
     * Starts to bring into the cache the traits of the member's pool and of their picks, if the selector compares those. It
     * would otherwise spend most of its time waiting for each in turn.
     */
    void touchPool(int member) {
        if (!readsPicks) {
            return;
        }
        double sum = 0;
        for (int rank = 0; rank < poolSize(member); rank++) {
            int candidate = table.shortlists()[member][rank];
            sum += touch(candidate);
            for (int place = 0; place < table.ledger().count(candidate); place++) {
                sum += touch(table.ledger().partner(candidate, place));
            }
        }
        touched = sum;
    }

    double appeal(int member, int candidate) {
        Choice choice = new Weighing(member, candidate);
        try {
            return StageLabel.finite(selector.appeal(choice));
        } catch (StageException e) {
            throw e;
        } catch (Exception e) {
            throw label.failure(choice.member(), choice.candidate(), e);
        }
    }

    private double touch(int member) {
        Traits traits = table.snapshot().participant(member).traits();
        int count = traits.set().names().size();
        return traits.get(0) + traits.get(count / 2) + traits.get(count - 1);
    }

    /** Works out only what the selector asks for. */
    private final class Weighing implements Choice {
        private final int member;
        private final int candidate;

        Weighing(int member, int candidate) {
            this.member = member;
            this.candidate = candidate;
        }

        @Override
        public Slot slot() {
            return slot;
        }

        @Override
        public Participant member() {
            return table.snapshot().participant(member);
        }

        @Override
        public Participant candidate() {
            return table.snapshot().participant(candidate);
        }

        @Override
        public double score() {
            return table.snapshot().score(member, candidate);
        }

        @Override
        public Optional<Participant> best() {
            return table.ledger().hasSlot(member, Ledger.BEST) ? Optional.of(pick(0)) : Optional.empty();
        }

        @Override
        public double distanceFromBest() {
            Ledger ledger = table.ledger();
            return ledger.hasSlot(member, Ledger.BEST)
                    ? table.ocean().distance(ledger.partner(member, 0), candidate)
                    : 0;
        }

        @Override
        public List<Participant> picks() {
            if (!readsPicks) {
                readsPicks = true;
            }
            Participant[] picks = new Participant[table.ledger().count(member)];
            Arrays.setAll(picks, this::pick);
            return List.of(picks);
        }

        @Override
        public double luck() {
            return table.snapshot().ties().luck(member, candidate);
        }

        private Participant pick(int place) {
            return table.snapshot().participant(table.ledger().partner(member, place));
        }
    }
}
