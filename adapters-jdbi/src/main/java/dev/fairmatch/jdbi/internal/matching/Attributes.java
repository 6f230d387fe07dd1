package dev.fairmatch.jdbi.internal.matching;

import dev.fairmatch.jdbi.internal.Json;
import dev.fairmatch.matching.Member;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Members' attributes as JSON. A filter would misjudge one that came back as something else, so such a one is refused. */
final class Attributes {
    /** JSON has one kind of number, so a Long is wrapped in an object with this key. */
    private static final String LONG = "$long";

    private Attributes() {}

    static Optional<String> write(Member member) {
        member.attributes().forEach((name, value) -> {
            if (!survives(value)) {
                throw new IllegalArgumentException(
                        "the attribute " + name + " of member " + member.id()
                                + " would not come back as it is; use a String, Boolean, Integer, Long or Double, or a List or Map of them");
            }
        });
        return Optional.of(member.attributes())
                .filter(attributes -> !attributes.isEmpty())
                .map(Attributes::write);
    }

    /** A null is no attribute. */
    static Map<String, Object> read(String json) {
        Map<String, Object> attributes = new HashMap<>();
        Json.read(json, Object.class)
                .forEach((name, value) -> attributes.compute(name, (key, none) -> unwrapped(value)));
        return attributes;
    }

    private static String write(Map<String, Object> attributes) {
        return Json.write(each(attributes, Attributes::wrapped));
    }

    private static boolean survives(Object value) {
        try {
            return value.equals(read(write(Map.of("value", value))).get("value"));
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private static @Nullable Object wrapped(@Nullable Object value) {
        return value instanceof Long ? Map.of(LONG, value) : within(value, Attributes::wrapped);
    }

    private static @Nullable Object unwrapped(@Nullable Object value) {
        return value instanceof Map<?, ?> map && map.size() == 1 && map.get(LONG) instanceof Number number
                ? Long.valueOf(number.longValue())
                : within(value, Attributes::unwrapped);
    }

    private static @Nullable Object within(@Nullable Object value, UnaryOperator<@Nullable Object> change) {
        if (value instanceof List<?> list) {
            return list.stream().map(change).toList();
        }
        return value instanceof Map<?, ?> map ? each(map, change) : value;
    }

    private static Map<Object, @Nullable Object> each(Map<?, ?> map, UnaryOperator<@Nullable Object> change) {
        Map<Object, @Nullable Object> changed = new LinkedHashMap<>();
        map.forEach((key, value) -> changed.put(key, change.apply(value)));
        return changed;
    }
}
