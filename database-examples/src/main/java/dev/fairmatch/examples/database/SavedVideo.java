package dev.fairmatch.examples.database;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.viewpoint.OpposingViews;
import dev.fairmatch.viewpoint.Recommendations;
import dev.fairmatch.web.OpenAi;
import dev.fairmatch.web.YouTube;

/**
 * Recommends videos from another viewpoint, through live services that cost money. Takes a JDBC URL, a chat model's name and a
 * video's link, and reads OPENAI_API_KEY and YOUTUBE_API_KEY.
 */
public final class SavedVideo {
    private SavedVideo() {}

    public static void main(String[] args) {
        String chatModel = args[1];
        String link = args[2];
        try (Database database = Database.connect(args[0], System.getenv("PGPASSWORD"))) {
            database.migrate();
            OpenAi openAi = new OpenAi(System.getenv("OPENAI_API_KEY"));
            YouTube youTube = new YouTube(System.getenv("YOUTUBE_API_KEY"));
            OpposingViews views = OpposingViews.builder(openAi.analyser(chatModel))
                    .embedder(openAi.embedder())
                    .videos(youTube)
                    .source(youTube)
                    .store(database.viewpointStore())
                    .build();

            Recommendations result = views.forVideo(link, 5);
            result.items().forEach(item -> System.out.println(item.title() + " " + item.link()));
            result.failures().forEach(System.err::println);
        }
    }
}
