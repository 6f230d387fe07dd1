package dev.fairmatch.settlement;

import java.util.List;
import java.util.Map;

/** What a {@link FairnessPolicy} may know of a tick. Valid only during that call. */
public interface TickView {
    Capacity capacity();

    /** The waiting sellers in turn order: those served longest ago first, and newcomers last. Possibly none. */
    List<Backlog> backlogs();

    /** How the {@code count} due items with the lowest ids divide among sellers, in turn order. Those with none are absent. */
    Map<String, Integer> oldest(int count);
}
