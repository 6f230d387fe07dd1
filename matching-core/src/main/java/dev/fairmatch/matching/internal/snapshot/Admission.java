package dev.fairmatch.matching.internal.snapshot;

import dev.fairmatch.internal.Workers;
import dev.fairmatch.matching.Exclusion;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Participant;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.Traits;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides who takes part on a date, and fills in their defaults. */
public final class Admission {
    private static final int DEFAULT_WINDOW_YEARS = 5;
    private static final Map<Gender, Seeks> OPPOSITES =
            Map.of(Gender.MALE, Seeks.of(Gender.FEMALE), Gender.FEMALE, Seeks.of(Gender.MALE));

    private final List<Participant> participants = new ArrayList<>();
    private final Map<Exclusion, Integer> excluded = new EnumMap<>(Exclusion.class);
    private final Rules rules;

    public Admission(List<Member> members, LocalDate date, Rules rules) {
        this(members, date, rules, Workers.alone());
    }

    Admission(List<Member> members, LocalDate date, Rules rules, Workers workers) {
        this.rules = rules;
        for (Member member : IdOrder.sort(members, workers)) {
            admit(member, member.ageOn(date));
        }
    }

    /** In the order of their ids. */
    public List<Participant> participants() {
        return participants;
    }

    public Map<Exclusion, Integer> excluded() {
        return excluded;
    }

    private void admit(Member member, int age) {
        Optional<Traits> traits = member.traits();
        Optional<Seeks> seeks = member.seeks().or(() -> defaultSeeks(member.gender()));
        int minAge = Math.max(rules.minimumAge(), member.minAge().orElse(age - DEFAULT_WINDOW_YEARS));
        int maxAge = member.maxAge().orElse(age + DEFAULT_WINDOW_YEARS);
        if (!member.isActive()) {
            exclude(Exclusion.INACTIVE);
        } else if (!member.isVisible()) {
            exclude(Exclusion.HIDDEN);
        } else if (age < rules.minimumAge()) {
            exclude(Exclusion.UNDER_AGE);
        } else if (traits.isEmpty()) {
            exclude(Exclusion.NO_TRAITS);
        } else if (seeks.isEmpty()) {
            exclude(Exclusion.NO_SEEKS);
        } else if (minAge > maxAge) {
            exclude(Exclusion.EMPTY_AGE_WINDOW);
        } else {
            add(new Participant(member, age, seeks.get(), minAge, maxAge, traits.get()));
        }
    }

    private Optional<Seeks> defaultSeeks(Gender gender) {
        return switch (rules.defaultSeeks()) {
            case NONE -> Optional.empty();
            case ANY -> Optional.of(Seeks.ANY);
            case OPPOSITE -> Optional.ofNullable(OPPOSITES.get(gender));
        };
    }

    private void exclude(Exclusion reason) {
        excluded.merge(reason, 1, Integer::sum);
    }

    private void add(Participant participant) {
        Participant first = participants.isEmpty() ? participant : participants.get(0);
        if (!participant.traits().set().equals(first.traits().set())) {
            throw new IllegalArgumentException(
                    "member " + first.id() + " has the traits " + first.traits().set() + ", but member "
                            + participant.id() + " has " + participant.traits().set());
        }
        participants.add(participant);
    }
}
