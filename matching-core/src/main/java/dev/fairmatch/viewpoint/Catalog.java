package dev.fairmatch.viewpoint;

import dev.fairmatch.internal.Require;
import dev.fairmatch.viewpoint.internal.Checks;
import dev.fairmatch.viewpoint.internal.Fingerprint;
import dev.fairmatch.viewpoint.internal.KeywordIndex;
import dev.fairmatch.viewpoint.internal.Ranking;
import dev.fairmatch.viewpoint.internal.Words;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Titles whose viewpoints are known, as a source and an analyser that need no network. Immutable.
 *
 * <p>A title's keywords are its words, each weighted by how rare it is in the catalog. Korean, Chinese and Japanese go by pairs of
 * characters, so spacing and particles matter little.
 */
public final class Catalog implements SearchSource, Analyser {
    private final Map<String, Entry> entries = new TreeMap<>();
    private final Map<String, Integer> titlesWithWord = new HashMap<>();
    private final KeywordIndex index = new KeywordIndex();
    private final String model;

    /**
     * One title.
     *
     * @param viewpoint from 0 to 1, on whatever scale the catalog's maker chose
     */
    public record Entry(Content content, double viewpoint) {
        public Entry {
            Require.present(content, "content");
            Checks.between(0, 1, viewpoint, "viewpoint");
        }

        public Entry(String id, String title, double viewpoint) {
            this(new Content(id, title, ""), viewpoint);
        }
    }

    /** Throws {@link IllegalArgumentException} if two entries have one id. */
    public Catalog(Collection<Entry> entries) {
        for (Entry entry : entries) {
            if (this.entries.put(entry.content.id(), entry) != null) {
                throw new IllegalArgumentException("two entries have the id " + entry.content.id());
            }
            Words.of(entry.content.title()).forEach(word -> titlesWithWord.merge(word, 1, Integer::sum));
        }
        this.entries.forEach((id, entry) -> index.add(id, keywords(entry.content.title())));
        this.model = "catalog "
                + Fingerprint.of(this.entries.values().stream()
                        .flatMap(entry -> Stream.of(
                                entry.content.id(), entry.content.title(), entry.content.link(), entry.viewpoint)));
    }

    public Optional<Content> find(String id) {
        return Optional.ofNullable(entries.get(id)).map(Entry::content);
    }

    /** Changes with the entries, so a store never answers from another edition. */
    @Override
    public String name() {
        return model;
    }

    @Override
    public String model() {
        return model;
    }

    @Override
    public Duration retention() {
        return Duration.ofDays(30);
    }

    /** The titles that overlap the query most: enough for a full pool beside the source itself. */
    @Override
    public List<Content> search(String query) {
        return index.mostOverlapping(keywords(query), Ranking.POOL + 1, id -> true).stream()
                .flatMap(id -> find(id).stream())
                .toList();
    }

    /** Knows only its own entries, and ignores the scale. */
    @Override
    public Analysis analyse(Content content, Scale scale) {
        Entry entry = entries.get(content.id());
        if (entry == null) {
            throw new ProviderException(Failure.Kind.NOT_FOUND, "the catalog has no entry " + content.id());
        }
        return new Analysis(assess(entry), List.of(entry.content.title()));
    }

    @Override
    public Map<String, Assessment> score(List<Content> candidates, Scale scale) {
        return candidates.stream()
                .flatMap(candidate -> Stream.ofNullable(entries.get(candidate.id())))
                .distinct()
                .collect(Collectors.toMap(entry -> entry.content.id(), this::assess));
    }

    private Assessment assess(Entry entry) {
        return new Assessment(keywords(entry.content.title()), entry.viewpoint);
    }

    private Keywords keywords(String text) {
        return new Keywords(Words.of(text).stream().collect(Collectors.toMap(word -> word, this::rarity)));
    }

    /** Inverse document frequency, smoothed so that a word in every title still counts. */
    private double rarity(String word) {
        return 1 + StrictMath.log((1.0 + entries.size()) / (1 + titlesWithWord.getOrDefault(word, 0)));
    }
}
