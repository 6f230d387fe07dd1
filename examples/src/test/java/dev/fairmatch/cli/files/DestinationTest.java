package dev.fairmatch.cli.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DestinationTest {
    @TempDir
    Path folder;

    @Test
    void aWriteThatFailsHalfwayLeavesTheOldFileAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("out.csv"), "old");

        assertThatThrownBy(() -> Destination.of(file, List.of()).write(out -> {
                    out.write("half");
                    out.flush();
                    throw new IOException("disk full");
                }))
                .hasMessage("disk full");

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out.csv");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAndItsFilesPermissionsAreKept() throws IOException {
        Path file = Files.createFile(folder.resolve("private.csv"));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file);

        Destination.of(link, List.of()).write(out -> out.write("new"));

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }
}
