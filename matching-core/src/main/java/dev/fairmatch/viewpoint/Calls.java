package dev.fairmatch.viewpoint;

/** The calls that one request made to providers, failed ones included. A provider's own retries and pages are not counted. */
public record Calls(int lookups, int analyses, int searches, int scorings, int embeddings) {
    public static final Calls NONE = new Calls(0, 0, 0, 0, 0);

    public int total() {
        return lookups + analyses + searches + scorings + embeddings;
    }
}
