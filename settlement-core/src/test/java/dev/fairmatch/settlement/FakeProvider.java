package dev.fairmatch.settlement;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Currency;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Stands in for a payout provider, which tests cannot reach. Like a real one, it forgets a key after a day. */
final class FakeProvider implements PayoutGateway {
    record Notice(String key, PayoutOutcome outcome) {}

    /** Every transfer that it made, by key. A second under one key is a double payment. */
    final Map<String, Payout> transfers = new HashMap<>();

    final Set<String> failed = new HashSet<>();
    final List<Notice> notices = new ArrayList<>();
    final List<String> paidTwice = new ArrayList<>();
    boolean faulty = true;

    private final Map<String, Instant> firstSeen = new HashMap<>();
    private final Random random;
    private final InstantSource clock;

    FakeProvider(Random random, InstantSource clock) {
        this.random = random;
        this.clock = clock;
    }

    @Override
    public PayoutOutcome send(Payout payout) {
        timeOutSometimes();
        String key = payout.key();
        Instant seen = firstSeen.get(key);
        if (seen != null && !clock.instant().isBefore(seen.plus(keyLifetime()))) {
            paidTwice.add(key);
        } else if (seen == null) {
            firstSeen.put(key, clock.instant());
            transfers.put(key, payout);
            if (strikes(6)) {
                fail(key);
            } else {
                notices.add(new Notice(key, PayoutOutcome.PAID));
            }
        }
        assertThat(payout.amount()).isEqualTo(transfers.get(key).amount());
        timeOutSometimes();
        return failed.contains(key)
                ? PayoutOutcome.FAILED
                : random.nextBoolean() ? PayoutOutcome.PAID : PayoutOutcome.ACCEPTED;
    }

    @Override
    public PayoutOutcome lookUp(Payout payout) {
        return strikes(2) ? PayoutOutcome.UNKNOWN : truthAbout(payout.key());
    }

    PayoutOutcome truthAbout(String key) {
        return transfers.containsKey(key) && !failed.contains(key) ? PayoutOutcome.PAID : PayoutOutcome.FAILED;
    }

    void fail(String key) {
        failed.add(key);
        notices.add(new Notice(key, PayoutOutcome.FAILED));
    }

    long paidTo(String seller, Currency currency) {
        return transfers.values().stream()
                .filter(payout -> payout.sellerId().equals(seller)
                        && payout.amount().currency().equals(currency)
                        && !failed.contains(payout.key()))
                .mapToLong(payout -> payout.amount().minorUnits())
                .sum();
    }

    private void timeOutSometimes() {
        if (strikes(5)) {
            throw new IllegalStateException("timed out");
        }
    }

    private boolean strikes(int oneIn) {
        return faulty && random.nextInt(oneIn) == 0;
    }
}
