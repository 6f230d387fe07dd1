package dev.fairmatch.cli.files;

/** Which of {@code 1,234} and {@code 1.234} could, in some column, mean more than a thousand. */
public enum Thousands {
    /** Neither: the column's values are small. */
    NEVER,
    /** Only the first, since three decimals are ordinary here; but both in a file with semicolons. */
    BY_COMMA,
    /** Both. */
    BY_EITHER
}
