package dev.fairmatch.cli.files;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that settle how input files are spelt. */
public final class Spelling {
    @Option(names = "--encoding", paramLabel = "NAME", description = "Encoding of the input files. Default: UTF-8.")
    Charset encoding = StandardCharsets.UTF_8;

    @Option(names = "--date-order", paramLabel = "dmy|mdy", description = "How to read a date like 03/04/2027.")
    @Nullable
    DateOrder dateOrder;

    @Option(names = "--decimal", paramLabel = "point|comma", description = "How to read a number like 1,234.")
    @Nullable
    DecimalMark decimalMark;

    enum DateOrder {
        DMY,
        MDY
    }

    enum DecimalMark {
        POINT,
        COMMA
    }
}
