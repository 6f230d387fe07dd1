package dev.fairmatch.matching;

import java.util.List;
import java.util.Optional;

/** See {@link DiversitySelector#bestDiverseSurprise}. */
final class BestDiverseSurprise implements DiversitySelector {
    @Override
    public String name() {
        return "best-diverse-surprise";
    }

    @Override
    public List<Slot> slots(int shortlist, int cap) {
        return List.of(
                new Slot(Slot.DIVERSE, Math.max(2, shortlist * 3 / 10)),
                new Slot(Slot.SURPRISE, Math.max(3, shortlist / 2)));
    }

    @Override
    public double appeal(Choice choice) {
        if (choice.slot().name().equals(Slot.SURPRISE)) {
            return choice.luck();
        }
        Optional<Participant> best = choice.best();
        return best.isEmpty()
                ? 0
                : best.get().traits().oceanDistance(choice.candidate().traits());
    }
}
