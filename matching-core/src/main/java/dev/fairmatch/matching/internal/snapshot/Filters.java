package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.matching.CandidateFilter;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.GroupFilter;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Seeks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A run's filters, split into tables that rule out whole groups and filters that must see each pair. */
final class Filters {
    private static final GroupFilter<Seeks, Gender> GENDER =
            new GroupFilter<>("gender", Participant::seeks, Participant::gender, Seeks::includes);
    private static final GroupFilter<AgeWindow, Integer> AGE = new GroupFilter<>(
            "age", member -> new AgeWindow(member.minAge(), member.maxAge()), Participant::age, AgeWindow::includes);

    private static final int BUILT_IN = 2;

    final List<GroupTable> tables = new ArrayList<>();
    final List<Pairwise> pairwise = new ArrayList<>();

    final Optional<Reach> reach;

    /** The filters of every kind but distance: gender, age, and then the host's. */
    final List<Pairwise> all = new ArrayList<>();

    Filters(List<CandidateFilter> hostFilters, List<Participant> participants) {
        this.reach = Reach.of(participants);
        reach.flatMap(present -> Districts.table(present, participants)).ifPresent(tables::add);
        for (int i = 0; i < hostFilters.size(); i++) {
            CandidateFilter filter = hostFilters.get(i);
            // Numbered, because all lambdas have one name.
            String role = hostFilters.size() == 1 ? "filter" : "filter " + (i + 1);
            add(filter, StageLabel.of(role, filter.name()), participants);
        }
        for (CandidateFilter filter : List.of(GENDER, AGE)) {
            add(filter, StageLabel.of("filter", filter.name()), participants);
        }
        Collections.rotate(all, BUILT_IN);
    }

    @SuppressWarnings("ReferenceEquality") // Only a filter that is its own groups is settled by their table.
    private void add(CandidateFilter filter, StageLabel label, List<Participant> participants) {
        all.add(new Pairwise(filter, label));
        Optional<GroupFilter<?, ?>> groups = label.forEveryone(filter::groups);
        Optional<GroupTable> table = groups.flatMap(present -> GroupTable.of(present, label, participants));
        table.ifPresent(tables::add);
        if (table.isEmpty() || groups.orElseThrow() != filter) {
            pairwise.add(new Pairwise(filter, label));
        }
    }

    record Pairwise(CandidateFilter filter, StageLabel label) {
        boolean allows(Participant a, Participant b) {
            try {
                return filter.allows(a, b);
            } catch (Exception e) {
                throw label.failure(a, b, e);
            }
        }
    }

    private record AgeWindow(int min, int max) {
        boolean includes(int age) {
            return min <= age && age <= max;
        }
    }
}
