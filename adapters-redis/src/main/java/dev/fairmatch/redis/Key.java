package dev.fairmatch.redis;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** A service's keys, in the order in which every script gets them. */
enum Key {
    /** A string: the version and the counters. */
    HEAD,
    /** A hash by person. */
    PLACES,
    /** A hash by request id. */
    RECEIPTS,
    /** People, sorted by join number. */
    QUEUE,
    /** Whole parties, sorted by number, as in the next. */
    PARTIES,
    WITH_ROOM,
    /** A hash by number. */
    EVENTS,
    /** Pairs of a party's number and an event's, sorted as text. */
    HISTORY,
    /** A string that expires: the token of a change that has lost often, and to which the others give way. */
    LEASE;

    /** Counts from 1, as Lua does. */
    @SuppressWarnings("EnumOrdinal")
    int index() {
        return ordinal() + 1;
    }

    /** A cluster puts keys with the same text in braces on one node. Encoding keeps a service's own braces out. The 1 is the format. */
    String of(String prefix, String service) {
        return prefix + ":party:1:{" + URLEncoder.encode(service, StandardCharsets.UTF_8) + "}:"
                + name().toLowerCase(Locale.ROOT);
    }
}
