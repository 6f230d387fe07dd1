package dev.fairmatch;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Random;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.fairmatch");

    @Test
    void usesNoFrameworkAndNoInputOrOutput() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.fairmatch..",
                        "java.lang..",
                        "java.util..",
                        "java.time..",
                        "java.text",
                        "java.nio",
                        "java.nio.charset",
                        "org.slf4j",
                        "org.jspecify..",
                        "jdk.incubator.vector")
                .check(CORE);
    }

    /** But for waiting on outside services, which takes a timer and a default executor. */
    @Test
    void readsNoClockAndStartsNoThreadOfItsOwn() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.viewpoint\\.internal\\.(Deadline|ThreadPerCall)")
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(LocalDate.class, "now")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(Thread.class, "start")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Random.class, Executors.class)
                .check(CORE);
    }

    @Test
    void hasNoStaticVariables() {
        fields().that().areStatic().should().beFinal().check(CORE);
    }

    @Test
    void sharedInternalsKnowNothingOfMatching() {
        noClasses()
                .that()
                .resideInAPackage("dev.fairmatch.internal..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.fairmatch.matching..", "dev.fairmatch.party..", "dev.fairmatch.viewpoint..")
                .check(CORE);
    }

    @Test
    void onlyTheSimdKernelUsesTheVectorApi() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(SimdKernel|SimdScreen|CoarseSieve|CoarseScreen).*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator..")
                .check(CORE);
    }
}
