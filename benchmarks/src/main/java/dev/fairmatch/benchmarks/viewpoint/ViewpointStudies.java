package dev.fairmatch.benchmarks.viewpoint;

import java.nio.file.Path;

/** Runs one part: {@code latency [REQUESTS]}, {@code headlines FILE} or {@code recall JDBC_URL [ITEMS [DIMENSIONS [after]]]}. */
public final class ViewpointStudies {
    private ViewpointStudies() {}

    public static void main(String[] args) throws Exception {
        switch (args.length == 0 ? "latency" : args[0]) {
            case "latency" -> Latency.print(number(args, 1, 1000));
            case "headlines" -> new Headlines(Path.of(args[1])).print();
            case "recall" ->
                new PoolRecall(number(args, 2, 100_000), number(args, 3, 384))
                        .print(args[1], args.length > 4 && args[4].equals("after"));
            default -> throw new IllegalArgumentException("there is no part named " + args[0]);
        }
    }

    private static int number(String[] args, int index, int otherwise) {
        return args.length > index ? Integer.parseInt(args[index]) : otherwise;
    }
}
