package dev.fairmatch.cli.files;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Passes text through, and notices whether it ended with a line end. */
final class EndWatcher extends FilterReader {
    private char last = '\n';

    EndWatcher(Reader text) {
        super(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        if (count > 0) {
            last = buffer[offset + count - 1];
        }
        return count;
    }

    boolean endsMidLine() {
        return last != '\n' && last != '\r';
    }
}
