package dev.fairmatch.examples;

import dev.fairmatch.party.Outcome;
import dev.fairmatch.party.PartyCommand.Join;
import dev.fairmatch.party.PartyCommand.Leave;
import dev.fairmatch.party.PartyCommand.Open;
import dev.fairmatch.party.PartyQueue;
import dev.fairmatch.party.store.PartyStore;
import java.util.List;

/** A leader leaves. One member moves to another party, and the other waits ahead of someone who came later. */
public final class DisbandedParty {
    private DisbandedParty() {}

    public static void main(String[] args) {
        PartyQueue parties = new PartyQueue(PartyStore.inMemory());
        parties.execute("video", "r1", new Open("leader-1", 2));
        parties.execute("video", "r2", new Join("first"));
        parties.execute("video", "r3", new Join("second"));
        parties.execute("video", "r4", new Open("leader-2", 1));

        Outcome outcome = parties.execute("video", "r5", new Leave("leader-1"));
        outcome.events().forEach(event -> System.out.println(event.person() + " " + event.type()));

        parties.execute("video", "r6", new Join("third"));
        parties.execute("video", "r7", new Leave("leader-2"));
        for (String person : List.of("first", "second", "third")) {
            System.out.println(person + " waits at "
                    + parties.standing("video", person).position().orElseThrow());
        }
    }
}
