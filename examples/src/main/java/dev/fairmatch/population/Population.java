package dev.fairmatch.population;

import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Location;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.matching.Traits;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generates members with the 19 standard traits. The same shape, count and seed always give the same ones. */
public final class Population {
    private static final int TRAITS = TraitSet.STANDARD.names().size();
    private static final int FACTORS = 6;
    private static final int TWIN_PROFILES = 8;
    private static final double MEAN = 55;
    private static final double SPREAD = 17;
    private static final Seeks MEN = Seeks.of(Gender.MALE);
    private static final Seeks WOMEN = Seeks.of(Gender.FEMALE);

    private final Shape shape;
    private final Random random;
    private final double[][] loadings;
    private final List<Traits> twinProfiles;

    private Population(Shape shape, long seed) {
        this.shape = shape;
        this.random = new Random(seed);
        this.loadings = Stream.generate(this::direction).limit(TRAITS).toArray(double[][]::new);
        this.twinProfiles = Stream.generate(() -> correlatedTraits(0.8))
                .limit(TWIN_PROFILES)
                .toList();
    }

    /** Members with the ids {@code m1}, {@code m2} and so on. */
    public static List<Member> generate(Shape shape, int count, long seed) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(new Population(shape, seed)::member)
                .toList();
    }

    /** The same members, each some 10 km from the centre of one of these many cities of equal size, and with a limit of 50 km. */
    public static List<Member> inCities(List<Member> members, int cities, long seed) {
        Random random = new Random(seed);
        List<Location> centres = Stream.generate(
                        () -> new Location(random.nextDouble(37, 58), random.nextDouble(-8, 28)))
                .limit(cities)
                .toList();
        return members.stream()
                .map(member -> {
                    Location centre = centres.get(random.nextInt(cities));
                    return member.toBuilder()
                            .location(
                                    centre.latitude() + 0.07 * random.nextGaussian(),
                                    centre.longitude() + 0.1 * random.nextGaussian())
                            .maxKm(50)
                            .build();
                })
                .toList();
    }

    private Member member(int number) {
        boolean male = chance(shape == Shape.LOPSIDED ? 0.8 : 0.55);
        int age = age();
        Member.Builder member = Member.builder("m" + number)
                .gender(male ? Gender.MALE : Gender.FEMALE)
                .age(age)
                .traits(traits(male));
        if (shape == Shape.OPEN) {
            return member.seeks(Seeks.ANY).minAge(18).maxAge(99).build();
        }
        return member.seeks(seeks(male))
                .minAge(Math.max(18, age - random.nextInt(2, 9)))
                .maxAge(age + random.nextInt(2, 9))
                .build();
    }

    /** Most are about 27, with a long tail: a gamma distribution. */
    private int age() {
        double years = 19;
        for (int i = 0; i < 3; i++) {
            years -= 4 * StrictMath.log1p(-random.nextDouble());
        }
        return (int) Math.min(years, 80);
    }

    private Seeks seeks(boolean male) {
        if (chance(0.94)) {
            return male ? WOMEN : MEN;
        }
        return chance(0.5) ? Seeks.ANY : male ? MEN : WOMEN;
    }

    private Traits traits(boolean male) {
        return switch (shape) {
            case TYPICAL, OPEN -> correlatedTraits(0.8);
            case INDEPENDENT -> correlatedTraits(0);
            case TWINS -> twinProfiles.get(random.nextInt(TWIN_PROFILES));
            case LOPSIDED -> {
                // The genders lean opposite ways, so whoever leans least is everyone's favourite.
                double lean = (5 + 30 * random.nextDouble()) * (male ? 1 : -1);
                yield rounded(trait -> MEAN + lean * (1 - trait % 2 * 2) + random.nextGaussian());
            }
        };
    }

    private Traits correlatedTraits(double shared) {
        double[] factors =
                DoubleStream.generate(random::nextGaussian).limit(FACTORS).toArray();
        double own = Math.sqrt(1 - shared * shared);
        return rounded(trait -> {
            double deviation = own * random.nextGaussian();
            for (int factor = 0; factor < FACTORS; factor++) {
                deviation += shared * loadings[trait][factor] * factors[factor];
            }
            return MEAN + SPREAD * deviation;
        });
    }

    private double[] direction() {
        double[] point =
                DoubleStream.generate(random::nextGaussian).limit(FACTORS).toArray();
        double radius = Arrays.stream(point).reduce(0, StrictMath::hypot);
        return Arrays.stream(point).map(coordinate -> coordinate / radius).toArray();
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    private static Traits rounded(IntToDoubleFunction trait) {
        return TraitSet.STANDARD.of(IntStream.range(0, TRAITS)
                .mapToDouble(trait)
                .map(value -> Math.rint(10 * Math.min(Math.max(value, 1), 100)) / 10)
                .toArray());
    }
}
