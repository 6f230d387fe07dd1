package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.matching.Traits;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Packs a market into chunks of about a megabyte, which {@link ChunkReader} reads in any order. A chunk is a series of
 * entries, each led by a tag. A member's optional parts are entries of their own, so what is absent costs nothing.
 */
final class ChunkWriter {
    private static final int CHUNK_BYTES = 1 << 20;

    enum Tag {
        /** Holds for the rest of the chunk. */
        TRAIT_NAMES,
        /** Opens a member, whom the parts up to {@link #END} describe. */
        MEMBER,
        AGE,
        BIRTH_DATE,
        SEEKS,
        MIN_AGE,
        MAX_AGE,
        TRAITS,
        ATTRIBUTES,
        LOCATION,
        MAX_KM,
        MAX_MATCHES,
        INACTIVE,
        HIDDEN,
        END,
        BLOCK,
        INTRODUCTION,
        INTRODUCTION_FOR_GOOD
    }

    private final Consumer<byte[]> chunks;
    private final Map<Seeks, String> sought = new HashMap<>();
    private ByteBuffer bytes = ByteBuffer.allocate(1 << 12);
    private @Nullable TraitSet traitSet;

    private ChunkWriter(Consumer<byte[]> chunks) {
        this.chunks = chunks;
    }

    static void write(Market market, Consumer<byte[]> chunks) {
        ChunkWriter writer = new ChunkWriter(chunks);
        market.members().forEach(writer::member);
        market.forEachBlock((memberId, blockedId) ->
                writer.tag(Tag.BLOCK).text(memberId).text(blockedId).flushIfFull());
        market.forEachIntroduction((memberId, partnerId, date, forGood) -> writer.tag(
                        forGood ? Tag.INTRODUCTION_FOR_GOOD : Tag.INTRODUCTION)
                .text(memberId)
                .text(partnerId)
                .date(date)
                .flushIfFull());
        writer.flush();
    }

    private void member(Member member) {
        tag(Tag.MEMBER).text(member.id()).text(member.gender().name());
        member.birthDate()
                .ifPresentOrElse(
                        born -> tag(Tag.BIRTH_DATE).date(born),
                        () -> tag(Tag.AGE).integer(member.ageOn(LocalDate.EPOCH)));
        member.seeks().ifPresent(seeks -> tag(Tag.SEEKS).text(sought.computeIfAbsent(seeks, Seeks::toString)));
        member.minAge().ifPresent(age -> tag(Tag.MIN_AGE).integer(age));
        member.maxAge().ifPresent(age -> tag(Tag.MAX_AGE).integer(age));
        member.traits().ifPresent(this::traits);
        if (!member.attributes().isEmpty()) {
            tag(Tag.ATTRIBUTES).text(Attributes.write(member).orElseThrow());
        }
        member.location()
                .ifPresent(place -> tag(Tag.LOCATION).real(place.latitude()).real(place.longitude()));
        member.maxKm().ifPresent(km -> tag(Tag.MAX_KM).real(km));
        member.maxMatches().ifPresent(most -> tag(Tag.MAX_MATCHES).integer(most));
        if (!member.isActive()) {
            tag(Tag.INACTIVE);
        }
        if (!member.isVisible()) {
            tag(Tag.HIDDEN);
        }
        tag(Tag.END).flushIfFull();
    }

    private void traits(Traits traits) {
        if (!traits.set().equals(traitSet)) {
            traitSet = traits.set();
            tag(Tag.TRAIT_NAMES).integer(traits.set().names().size());
            traits.set().names().forEach(this::text);
        }
        tag(Tag.TRAITS);
        for (double value : traits.toArray()) {
            real(value);
        }
    }

    @SuppressWarnings("EnumOrdinal") // Chunks last for one run, and a schema version says how they are laid out.
    private ChunkWriter tag(Tag tag) {
        withRoom(1).put((byte) tag.ordinal());
        return this;
    }

    private ChunkWriter text(String text) {
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        integer(utf8.length).withRoom(utf8.length).put(utf8);
        return this;
    }

    private ChunkWriter integer(int value) {
        withRoom(Integer.BYTES).putInt(value);
        return this;
    }

    private ChunkWriter real(double value) {
        withRoom(Double.BYTES).putDouble(value);
        return this;
    }

    private ChunkWriter date(LocalDate date) {
        return integer(Math.toIntExact(date.toEpochDay()));
    }

    private ByteBuffer withRoom(int more) {
        if (bytes.remaining() < more) {
            bytes = ByteBuffer.allocate(2 * bytes.capacity() + more).put(bytes.flip());
        }
        return bytes;
    }

    private void flushIfFull() {
        if (bytes.position() >= CHUNK_BYTES) {
            flush();
        }
    }

    private void flush() {
        chunks.accept(Arrays.copyOf(bytes.array(), bytes.position()));
        bytes.clear();
        traitSet = null;
    }
}
