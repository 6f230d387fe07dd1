package dev.fairmatch.matching;

/** Which code screens the pairs. The result is the same either way. */
public enum KernelChoice {
    /** The Vector API if the JVM was started with {@code --add-modules jdk.incubator.vector}, else plain Java. */
    AUTO,
    /** Plain Java. */
    PLAIN
}
