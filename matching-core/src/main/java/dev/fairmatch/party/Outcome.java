package dev.fairmatch.party;

import java.util.List;

/**
 * What a command did.
 *
 * @param events in order; none if there was nothing to do
 * @param lastEvent the number of the service's latest event once the command was done
 */
public record Outcome(List<PartyEvent> events, long lastEvent) {
    public Outcome {
        events = List.copyOf(events);
    }

    /** Those who got a seat, whether from the queue or from a disbanded party. */
    public List<PartyEvent> seated() {
        return events.stream()
                .filter(event -> event.type() == PartyEvent.Type.SEATED)
                .toList();
    }
}
