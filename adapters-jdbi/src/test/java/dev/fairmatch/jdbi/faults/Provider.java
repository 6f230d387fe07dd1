package dev.fairmatch.jdbi.faults;

import dev.fairmatch.settlement.Payout;
import dev.fairmatch.settlement.PayoutGateway;
import dev.fairmatch.settlement.PayoutOutcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Stands in for a payout provider, which tests cannot reach. It keeps its requests in a file, so they outlive a node. */
record Provider(Path file) implements PayoutGateway {
    @Override
    public PayoutOutcome send(Payout payout) {
        try {
            Files.writeString(
                    file,
                    payout.key() + " " + payout.sellerId() + " "
                            + payout.amount().minorUnits() + "\n",
                    StandardOpenOption.APPEND);
            return PayoutOutcome.PAID;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A request that is repeated exactly is paid once. Any other is paid again. */
    long paidTo(String sellerId) throws IOException {
        return Files.readAllLines(file).stream()
                .distinct()
                .map(line -> line.split(" ", -1))
                .filter(request -> request[1].equals(sellerId))
                .mapToLong(request -> Long.parseLong(request[2]))
                .sum();
    }
}
