package dev.fairmatch.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Another JVM of the kind that runs the tests. */
public final class ChildJvm {
    private ChildJvm() {}

    /**
     * Starts one on the tests' class path, tuned for a short life. Its errors show among ours.
     *
     * @param arguments any options, a main class, and its arguments
     */
    public static Process start(List<String> arguments) throws IOException {
        List<String> all =
                new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
        all.addAll(arguments);
        return bare(all).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    }

    /** One with these arguments and no others. */
    public static ProcessBuilder bare(List<String> arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }
}
