package dev.fairmatch.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpringStaysHereTest {
    private static final Pattern SPRING =
            Pattern.compile("org\\.springframework|<artifactId>(adapters-spring-batch|cluster-examples|benchmarks)<");

    @Test
    void noOtherLibraryModuleOrCommandDependsOnSpring() throws IOException {
        List<String> users = new ArrayList<>();
        try (Stream<Path> poms = Files.find(Path.of(".."), 2, (file, attributes) -> file.endsWith("pom.xml"))) {
            for (Path pom : poms.toList()) {
                if (SPRING.matcher(Files.readString(pom)).find()) {
                    users.add(pom.getParent().getFileName().toString());
                }
            }
        }

        assertThat(users).containsExactlyInAnyOrder("adapters-spring-batch", "cluster-examples", "benchmarks", "bom");
    }
}
