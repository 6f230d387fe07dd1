package dev.fairmatch.jdbi.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.Map;

/** JSON objects as maps. */
public final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    /** Throws {@link IllegalArgumentException} if a value has no form in JSON. */
    public static String write(Map<?, ?> object) {
        try {
            return object.isEmpty() ? "{}" : MAPPER.writeValueAsString(object);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("a value has no form in JSON", e);
        }
    }

    /** Throws {@link IllegalArgumentException} unless the text is an object with values of this type. */
    public static <V> Map<String, V> read(String json, Class<V> type) {
        try {
            return json.equals("{}") || json.equals("null")
                    ? Map.of()
                    : MAPPER.readValue(
                            json, MAPPER.getTypeFactory().constructMapType(LinkedHashMap.class, String.class, type));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("not a JSON object", e);
        }
    }
}
