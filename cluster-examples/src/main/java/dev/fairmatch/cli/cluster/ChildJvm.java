package dev.fairmatch.cli.cluster;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs this command line again in a process of its own, with the same Java options. */
final class ChildJvm {
    private static final String PARENT = "fairmatch.parent";

    private ChildJvm() {}

    static ProcessBuilder of(List<String> arguments, @Nullable String password) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.add("-D" + PARENT + "=" + ProcessHandle.current().pid());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), ClusterCommand.class.getName()));
        command.addAll(arguments);
        ProcessBuilder child = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        if (password != null) {
            child.environment().put(DatabaseOptions.PASSWORD, password);
        }
        return child;
    }

    /** A parent that is killed cannot stop its children, so they watch it. */
    static void endWithParent() {
        Long parent = Long.getLong(PARENT);
        if (parent != null) {
            Thread watcher = new Thread(() -> {
                ProcessHandle.of(parent).ifPresent(process -> process.onExit().join());
                Runtime.getRuntime().halt(1);
            });
            watcher.setDaemon(true);
            watcher.start();
        }
    }
}
