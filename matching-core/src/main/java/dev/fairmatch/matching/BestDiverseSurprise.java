package dev.fairmatch.matching;

import java.util.List;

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
        return choice.slot().name().equals(Slot.DIVERSE) ? choice.distanceFromBest() : choice.luck();
    }
}
