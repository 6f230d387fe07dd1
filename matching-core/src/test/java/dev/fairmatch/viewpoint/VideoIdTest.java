package dev.fairmatch.viewpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VideoIdTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "youtu.be/-AAAAAAAA_z?si=x",
                " HTTPS://WWW.YouTube.com/watch?v=-AAAAAAAA_z&t=3s\n",
                "http://m.youtube.com/watch?app=desktop&v=-AAAAAAAA_z#top",
                "music.youtube.com/watch?v=-AAAAAAAA_z&v=BBBBBBBBBBB",
                "youtube.com/shorts/-AAAAAAAA_z/",
                "//www.youtube-nocookie.com/embed/-AAAAAAAA_z",
                "youtube.com/live/-AAAAAAAA_z?feature=share"
            })
    void everySpellingIsOneVideo(String link) {
        assertThat(VideoId.fromLink(link).contentId()).isEqualTo("youtube:-AAAAAAAA_z");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "youtu.be/AAAAAAAAAA",
                "youtu.be/AAAAAAAAAAAA",
                "youtube.com.example.com/watch?v=AAAAAAAAAAA",
                "example.com/youtu.be/AAAAAAAAAAA",
                "youtube.com/watch?prev=AAAAAAAAAAA",
                "youtube.com/playlist?list=AAAAAAAAAAA",
                "youtube.com/embed/videoseries?list=x"
            })
    void anyOtherLinkIsRefused(String link) {
        assertThatIllegalArgumentException().isThrownBy(() -> VideoId.fromLink(link));
    }
}
