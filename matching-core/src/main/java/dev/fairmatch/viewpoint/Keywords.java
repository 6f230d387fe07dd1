package dev.fairmatch.viewpoint;

import dev.fairmatch.internal.Require;
import dev.fairmatch.viewpoint.internal.Words;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a piece of content is about. Keywords that differ only in case, width or spacing are one keyword.
 *
 * @param weights how much each keyword counts, from 0.001 to 1,000; at most 1,000 keywords of up to 256 characters
 */
public record Keywords(Map<String, Double> weights) {
    private static final Pattern SPACES = Pattern.compile("\\s+");

    public Keywords {
        Require.between(0, 1000, weights.size(), "the number of keywords");
        Map<String, Double> sorted = new TreeMap<>();
        weights.forEach((keyword, weight) -> {
            if (!(weight >= 0.001 && weight <= 1000)) {
                throw new IllegalArgumentException("a keyword's weight must be from 0.001 to 1000, was " + weight);
            }
            String plain = SPACES.matcher(Words.fold(keyword).strip()).replaceAll(" ");
            sorted.merge(Require.storableText(plain, "a keyword"), weight, Math::max);
        });
        weights = Collections.unmodifiableMap(sorted);
    }

    /** Keywords that all count the same. */
    public static Keywords of(Collection<String> keywords) {
        return new Keywords(keywords.stream().distinct().collect(Collectors.toMap(keyword -> keyword, keyword -> 1.0)));
    }

    /** From 0, with no keyword shared, to 1: the cosine between the two sets of weights. */
    public double overlap(Keywords other) {
        double shared = dot(other);
        return shared == 0 ? 0 : Math.min(1, shared / Math.sqrt(dot(this) * other.dot(other)));
    }

    /** The weights' Euclidean length, by which {@link #overlap} divides. */
    public double length() {
        return Math.sqrt(dot(this));
    }

    private double dot(Keywords other) {
        double sum = 0;
        for (Map.Entry<String, Double> keyword : weights.entrySet()) {
            sum += keyword.getValue() * other.weights.getOrDefault(keyword.getKey(), 0.0);
        }
        return sum;
    }
}
