package dev.fairmatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartyCommandTest {
    @TempDir
    Path folder;

    @Test
    void listsEveryoneWhoEndsWithAPlace() {
        assertThat(replay("""
                open,video,L1,1
                Join,video,007,
                join,video,7,
                open,video,L2,2.0
                join,music,=x,
                join,video,late,
                join,video,late,
                leave,video,L1,
                leave,video,nobody,
                """).result()).isEqualTo("""
                service,person,state,party,position
                music,'=x,waiting,,1
                video,007,waiting,,1
                video,7,seated,L2,
                video,L2,leading,L2,
                video,late,seated,L2,
                """);
    }

    @Test
    void servicesThatLookAlikeArePointedOut() {
        assertThat(replay("join,video,A,\njoin,Video.,A,\n").err()).contains("different services: 'Video.', 'video'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open,video,B,0 | column seats, value '0': the number of seats
            open,video,B,  | column seats, value '': it must not be empty
            open,video,A,2 | column person, value 'A': A already has a place
            quit,video,A,  | column action, value 'quit': it must be one of open, join, leave
            join,,B,       | column service
            """)
    void aBadRowIsNamed(String row, String message) {
        assertThat(replay("join,video,A,\n" + row + "\n").refusal()).contains("line 3, " + message);
    }

    private Shell.Outcome replay(String rows) {
        Shell shell = new Shell(folder);
        return shell.run("party", "--commands", shell.file("commands.csv", "action,service,person,seats\n" + rows));
    }
}
