package dev.fairmatch.party.internal;

import dev.fairmatch.internal.Require;
import dev.fairmatch.party.PartyCommand;
import java.util.Optional;

/** A command, under the id by which it may be repeated. */
public record Request(String id, PartyCommand command) {
    public Request {
        Require.storableText(id, "the request id");
        Require.present(command, "command");
    }

    /** The person whose place must be known to carry it out. */
    Optional<String> person() {
        if (command instanceof PartyCommand.Open open) {
            return Optional.of(open.leader());
        } else if (command instanceof PartyCommand.Join join) {
            return Optional.of(join.person());
        } else if (command instanceof PartyCommand.Leave leave) {
            return Optional.of(leave.person());
        } else if (command instanceof PartyCommand.Cancel cancel) {
            return Optional.of(cancel.person());
        }
        return command instanceof PartyCommand.Remove remove ? Optional.of(remove.person()) : Optional.empty();
    }

    /** It is stored, so it is spelt out here and not left to a record's {@code toString}. */
    String text() {
        long number = 0;
        if (command instanceof PartyCommand.Open open) {
            number = open.seats();
        } else if (command instanceof PartyCommand.Remove remove) {
            number = remove.party();
        } else if (command instanceof PartyCommand.Disband disband) {
            number = disband.party();
        }
        return command.getClass().getSimpleName() + " " + number + " " + person().orElse("");
    }
}
