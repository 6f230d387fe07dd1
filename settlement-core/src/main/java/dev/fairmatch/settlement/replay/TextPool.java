package dev.fairmatch.settlement.replay;

import java.util.ArrayList;
import java.util.List;

/** Keeps short texts in a fraction of the memory that strings take. */
final class TextPool {
    private static final int PAGE_BITS = 16;
    private static final int PAGE_CHARACTERS = 1 << PAGE_BITS;

    private final List<StringBuilder> pages = new ArrayList<>(List.of(new StringBuilder()));

    /** Returns a handle for a text of 1 to 256 characters. */
    int add(String text) {
        if (pages.get(pages.size() - 1).length() + text.length() >= PAGE_CHARACTERS) {
            pages.add(new StringBuilder(PAGE_CHARACTERS));
        }
        StringBuilder page = pages.get(pages.size() - 1);
        int handle = Math.multiplyExact(pages.size() - 1, PAGE_CHARACTERS) + page.length();
        page.append((char) (text.length() - 1)).append(text);
        return handle;
    }

    String get(int handle) {
        StringBuilder page = pages.get(handle >>> PAGE_BITS);
        int start = handle % PAGE_CHARACTERS + 1;
        return page.substring(start, start + page.charAt(start - 1) + 1);
    }
}
