package dev.fairmatch.cli.files;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that settle how input files are spelt. */
public final class Spelling {
    @Option(names = "--encoding", paramLabel = "NAME", description = "Encoding of the input files. Default: UTF-8.")
    private Charset encoding = StandardCharsets.UTF_8;

    @Option(
            names = "--utf8",
            paramLabel = "FILE",
            description = "An input that is UTF-8 whatever --encoding says, as earlier output is. May be repeated.")
    private List<Path> utf8Files = new ArrayList<>();

    @Option(names = "--date-order", paramLabel = "dmy|mdy", description = "How to read a date like 03/04/2027.")
    @Nullable
    DateOrder dateOrder;

    @Option(names = "--decimal", paramLabel = "point|comma", description = "How to read a number like 1,234.")
    @Nullable
    DecimalMark decimalMark;

    /** The encoding of every file that {@code --utf8} does not name. */
    public Charset encoding() {
        return encoding;
    }

    Charset encodingOf(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return utf8Files.stream()
                        .anyMatch(named -> named.toAbsolutePath().normalize().equals(whole))
                ? StandardCharsets.UTF_8
                : encoding;
    }

    enum DateOrder {
        DMY,
        MDY
    }

    enum DecimalMark {
        POINT,
        COMMA
    }
}
