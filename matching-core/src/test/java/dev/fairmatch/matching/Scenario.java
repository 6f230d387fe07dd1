package dev.fairmatch.matching;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** A random market, with the rules on who may meet written out plainly and apart from the product's. */
final class Scenario {
    private static final int[] AWKWARD_SIZES = {0, 1, 2, 3, 5, 9, 17, 31, 32, 33, 65};
    private static final List<Gender> GENDERS =
            List.of(Gender.MALE, Gender.FEMALE, new Gender("non-binary"), new Gender("agender"));

    final List<Member> members;
    final int cap;
    final int shortlist;

    private final long seed;
    private final Random random;
    private final List<Past> history = new ArrayList<>();
    private final List<List<String>> blocks = new ArrayList<>();
    private final Set<List<String>> barred = new HashSet<>();
    private final Map<String, Integer> daysWaited = new HashMap<>();
    private final boolean hasCities;
    private final boolean hasLambda;
    private final boolean hasPlaces;
    private final boolean hasOwnCaps;

    private record Past(String a, String b, int daysAgo, IntroductionStatus status) {}

    private enum Profiles {
        RANDOM,
        FEW,
        NEARLY_EQUAL,
        LOPSIDED
    }

    Scenario(long seed) {
        this.seed = seed;
        this.random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.cap = random.nextBoolean() ? 3 : 1 + random.nextInt(5);
        this.shortlist = random.nextBoolean() ? 30 : 1 + random.nextInt(12);
        this.hasCities = random.nextInt(4) == 0;
        this.hasLambda = random.nextInt(4) == 0;
        this.hasPlaces = random.nextInt(4) == 0;
        this.hasOwnCaps = random.nextInt(4) == 0;
        this.members = makeMembers(
                random.nextInt(3) == 0 ? AWKWARD_SIZES[random.nextInt(AWKWARD_SIZES.length)] : random.nextInt(300));
        for (int i = random.nextInt(3) * members.size(); i > 0; i--) {
            makePast(anyId(), anyId());
        }
    }

    Matchmaker.Builder matchmaker() {
        Matchmaker.Builder builder =
                Matchmaker.builder().perMember(cap).shortlist(shortlist).seed(seed);
        if (hasCities) {
            builder.filter(new GroupFilter<>(
                    "city", one -> city(one.member()), one -> city(one.member()), (wish, kind) -> kind <= wish + 1));
        }
        if (hasLambda) {
            builder.filter((member, candidate) -> tolerates(member.member(), candidate.member()));
        }
        return builder;
    }

    /** The market, with everything in an order that the seed decides. */
    Market market(long orderSeed) {
        Random order = new Random(orderSeed);
        Market.Builder market = Market.builder().members(shuffled(members, order));
        shuffled(blocks, order).forEach(pair -> market.block(pair.get(0), pair.get(1)));
        shuffled(history, order)
                .forEach(past ->
                        market.introduction(past.a, past.b, Members.TODAY.minusDays(past.daysAgo), past.status));
        return market.build();
    }

    boolean mayMeet(Member a, Member b) {
        return !a.id().equals(b.id()) && accepts(a, b) && accepts(b, a);
    }

    int capOf(Member member) {
        return member.maxMatches().orElse(cap);
    }

    int daysWaited(Member member) {
        return daysWaited.getOrDefault(member.id(), Integer.MAX_VALUE);
    }

    static double cosine(Member a, Member b) {
        double[] x = a.traits().orElseThrow().toArray();
        double[] y = b.traits().orElseThrow().toArray();
        double lengths = Math.sqrt(dot(x, x) * dot(y, y));
        return lengths == 0 ? 0 : dot(x, y) / lengths;
    }

    static double dot(double[] x, double[] y) {
        double sum = 0;
        for (int i = 0; i < x.length; i++) {
            sum += x[i] * y[i];
        }
        return sum;
    }

    private boolean accepts(Member member, Member other) {
        int own = member.ageOn(Members.TODAY);
        int age = other.ageOn(Members.TODAY);
        return member.isActive()
                && own >= 18
                && member.seeks().orElseThrow().includes(other.gender())
                && age >= member.minAge().orElse(own - 5)
                && age <= member.maxAge().orElse(own + 5)
                && !barred.contains(List.of(member.id(), other.id()))
                && Members.isWithinReach(member, other)
                && (!hasCities || city(other) <= city(member) + 1)
                && (!hasLambda || tolerates(member, other));
    }

    private static int city(Member member) {
        return (Integer) member.attributes().get("city");
    }

    private static boolean tolerates(Member member, Member other) {
        return (member.id() + other.id()).hashCode() % 4 != 0;
    }

    private List<Member> makeMembers(int size) {
        Profiles profiles = anyOf(Profiles.values());
        int dimensions = new int[] {2, 3, 5, 19, 33}[random.nextInt(5)];
        int ageSpread = new int[] {1, 6, 25}[random.nextInt(3)];
        double maleShare = random.nextBoolean() ? 0.5 : 0.85;
        boolean twoGenders = random.nextBoolean();
        return Members.many(size, number -> {
            boolean male = random.nextDouble() < maleShare;
            double[] traits = traits(profiles, dimensions, male);
            Member.Builder member = male ? Members.man("m" + number, traits) : Members.woman("m" + number, traits);
            int age = (ageSpread > 6 ? 16 : 25) + random.nextInt(ageSpread);
            if (!twoGenders && random.nextInt(3) == 0) {
                member.gender(anyGender()).seeks(random.nextBoolean() ? Seeks.ANY : Seeks.of(anyGender(), anyGender()));
            }
            if (random.nextBoolean()) {
                int youngest = age - 8 + random.nextInt(10);
                member.minAge(youngest).maxAge(youngest + random.nextInt(20));
            }
            if (hasPlaces && random.nextInt(10) > 0) {
                // Across the date line, in the far north.
                member.location(
                        random.nextDouble(84, 86), random.nextDouble(172, 180) * (random.nextBoolean() ? 1 : -1));
                member.maxKm(random.nextInt(4) == 0 ? Double.POSITIVE_INFINITY : random.nextDouble(200));
            }
            if (hasOwnCaps && random.nextBoolean()) {
                member.maxMatches(1 + random.nextInt(6));
            }
            return member.age(age).active(random.nextInt(40) > 0).attribute("city", random.nextInt(4));
        });
    }

    private double[] traits(Profiles profiles, int dimensions, boolean male) {
        int profile = random.nextInt(4);
        double lean = (male ? 1 : -1) * (5 + 30 * random.nextDouble());
        return IntStream.range(0, dimensions)
                .mapToDouble(i -> switch (profiles) {
                    case RANDOM -> random.nextGaussian();
                    case FEW -> profile * (1 + (i + profile) % 3);
                    case NEARLY_EQUAL -> 50 + i + 0.01 * random.nextGaussian();
                    case LOPSIDED -> 55 + (i % 2 == 0 ? lean : -lean);
                })
                .toArray();
    }

    private void makePast(String a, String b) {
        int daysAgo = random.nextInt(45) - 2;
        IntroductionStatus status = anyOf(IntroductionStatus.values());
        boolean bars = true;
        if (random.nextInt(5) == 0) {
            blocks.add(List.of(a, b));
        } else {
            history.add(new Past(a, b, daysAgo, status));
            bars = (daysAgo >= 1 && daysAgo <= 30)
                    || status == IntroductionStatus.MATCHED
                    || status == IntroductionStatus.DECLINED;
            if (daysAgo >= 1) {
                daysWaited.merge(a, daysAgo, Math::min);
                daysWaited.merge(b, daysAgo, Math::min);
            }
        }
        if (bars) {
            barred.add(List.of(a, b));
            barred.add(List.of(b, a));
        }
    }

    /** Now and then, the id of someone who has left. */
    private String anyId() {
        return "m" + random.nextInt(members.size() + 2);
    }

    private <T> T anyOf(T[] values) {
        return values[random.nextInt(values.length)];
    }

    private Gender anyGender() {
        return GENDERS.get(random.nextInt(GENDERS.size()));
    }

    private static <T> List<T> shuffled(List<T> items, Random order) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, order);
        return copy;
    }
}
