package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.matching.ChunkWriter.Tag;
import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts a market together again from what {@link ChunkWriter} made of it. */
final class ChunkReader {
    private static final Tag[] TAGS = Tag.values();

    private final Market.Builder market = Market.builder();

    // Members share what is made of these few words.
    private final Map<String, Gender> genders = new HashMap<>();
    private final Map<String, Seeks> sought = new HashMap<>();
    private final Map<List<String>, TraitSet> traitSets = new HashMap<>();

    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private TraitSet traitSet = TraitSet.STANDARD;

    void read(byte[] chunk) {
        bytes = ByteBuffer.wrap(chunk);
        while (bytes.hasRemaining()) {
            Tag tag = TAGS[bytes.get()];
            switch (tag) {
                case MEMBER -> market.member(member());
                case BLOCK -> market.block(text(), text());
                case INTRODUCTION, INTRODUCTION_FOR_GOOD ->
                    market.introduction(text(), text(), date(), RunInput.status(tag == Tag.INTRODUCTION_FOR_GOOD));
                default -> throw damaged(tag);
            }
        }
    }

    Market market() {
        return market.build();
    }

    private Member member() {
        Member.Builder member = Member.builder(text()).gender(genders.computeIfAbsent(text(), Gender::new));
        for (Tag tag = TAGS[bytes.get()]; tag != Tag.END; tag = TAGS[bytes.get()]) {
            switch (tag) {
                case AGE -> member.age(bytes.getInt());
                case BIRTH_DATE -> member.birthDate(date());
                case SEEKS -> member.seeks(sought.computeIfAbsent(text(), Seeks::parse));
                case MIN_AGE -> member.minAge(bytes.getInt());
                case MAX_AGE -> member.maxAge(bytes.getInt());
                case TRAIT_NAMES -> traitSet = traitSets.computeIfAbsent(texts(), TraitSet::named);
                case TRAITS -> member.traits(traitSet.of(reals(traitSet.names().size())));
                case ATTRIBUTES -> Attributes.read(text()).forEach(member::attribute);
                case LOCATION -> member.location(bytes.getDouble(), bytes.getDouble());
                case MAX_KM -> member.maxKm(bytes.getDouble());
                case MAX_MATCHES -> member.maxMatches(bytes.getInt());
                case INACTIVE -> member.active(false);
                case HIDDEN -> member.visible(false);
                default -> throw damaged(tag);
            }
        }
        return member.build();
    }

    private String text() {
        int length = bytes.getInt();
        bytes.position(bytes.position() + length);
        return new String(bytes.array(), bytes.position() - length, length, StandardCharsets.UTF_8);
    }

    private List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (int left = bytes.getInt(); left > 0; left--) {
            texts.add(text());
        }
        return texts;
    }

    private double[] reals(int count) {
        double[] values = new double[count];
        for (int i = 0; i < count; i++) {
            values[i] = bytes.getDouble();
        }
        return values;
    }

    private LocalDate date() {
        return LocalDate.ofEpochDay(bytes.getInt());
    }

    private static IllegalStateException damaged(Tag tag) {
        return new IllegalStateException("the staged snapshot is damaged: it has " + tag + " out of place");
    }
}
