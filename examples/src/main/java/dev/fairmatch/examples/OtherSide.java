package dev.fairmatch.examples;

import dev.fairmatch.viewpoint.Catalog;
import dev.fairmatch.viewpoint.OpposingViews;
import dev.fairmatch.viewpoint.Recommendations;
import java.util.List;

/** Finds another viewpoint in a small catalog of made-up titles, and then again from the cache. */
public final class OtherSide {
    private OtherSide() {}

    public static void main(String[] args) {
        Catalog catalog = new Catalog(List.of(
                new Catalog.Entry("a", "A higher minimum wage lifts families", 0.1),
                new Catalog.Entry("b", "Minimum wage rises close small shops", 0.9),
                new Catalog.Entry("c", "Raise the minimum wage this year", 0.2),
                new Catalog.Entry("d", "Build more nuclear plants", 0.9)));
        OpposingViews views = OpposingViews.builder(catalog).source(catalog).build();

        Recommendations result = views.forArticle(catalog.find("a").orElseThrow(), 5);
        result.items().forEach(item -> System.out.println(item.title() + (item.opposing() ? " (opposing)" : "")));

        Recommendations again = views.forArticle(catalog.find("a").orElseThrow(), 5);
        System.out.println("Again: " + again.servedBy() + ", " + again.calls().total() + " calls");
    }
}
