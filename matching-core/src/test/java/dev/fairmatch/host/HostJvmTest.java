package dev.fairmatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.RunReport;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import dev.fairmatch.testing.ChildJvm;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.Logger;

/** The library in a JVM of its own, started in each way that a host might start it. */
class HostJvmTest {
    @ParameterizedTest
    @CsvSource({
        "false, -Dno.flag, plain",
        "true,  -Dno.flag, plain",
        "false, --add-modules=jdk.incubator.vector, simd",
        "true,  --add-modules=jdk.incubator.vector, simd",
        "false, --add-modules=jdk.incubator.vector -XX:TieredStopAtLevel=1, plain"
    })
    void runsTheFastestKernelThatTheJvmOffers(boolean asModule, String flags, String kernel) throws Exception {
        String library = String.join(File.pathSeparator, location(Matchmaker.class), location(Logger.class));
        List<String> command = new ArrayList<>(Arrays.asList(flags.split(" ")));
        command.addAll(
                asModule
                        ? List.of("-p", library, "--add-modules=dev.fairmatch.matching", "-cp", location(Host.class))
                        : List.of("-cp", library + File.pathSeparator + location(Host.class)));
        command.add(Host.class.getName());

        Process host = ChildJvm.bare(command).redirectErrorStream(true).start();

        assertThat(new String(host.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("2 rows by " + kernel);
        assertThat(host.waitFor()).isZero();
    }

    private static String location(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }

    static final class Host {
        public static void main(String[] args) {
            List<Member> members = Stream.of("a", "b")
                    .map(id -> Member.builder(id)
                            .gender(Gender.MALE)
                            .age(30)
                            .seeks(Seeks.ANY)
                            .traits(TraitSet.numbered(2).of(1, 2))
                            .build())
                    .toList();
            RunReport report =
                    Matchmaker.builder().build().match(members, LocalDate.EPOCH).report();
            System.out.println(report.rows() + " rows by " + report.kernel());
        }
    }
}
