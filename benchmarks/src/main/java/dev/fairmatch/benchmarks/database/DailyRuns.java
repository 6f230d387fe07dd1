package dev.fairmatch.benchmarks.database;

import dev.fairmatch.benchmarks.Race;
import dev.fairmatch.jdbi.Candidates;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.Candidate;
import dev.fairmatch.matching.Market;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.matching.Member;
import dev.fairmatch.population.Population;
import dev.fairmatch.population.Shape;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** Stored matching of typical members: 300,000, unless {@code -Dmembers} says otherwise. */
final class DailyRuns {
    private static final LocalDate FIRST_DAY = LocalDate.of(2027, 1, 1);
    private static final int SAMPLE = 500;
    private static final int READS = 20_000;

    private final Server server;
    private final List<Member> members = Population.generate(Shape.TYPICAL, Integer.getInteger("members", 300_000), 1);
    private final Random random = new Random(0);

    DailyRuns(Server server) {
        this.server = server;
    }

    void besideFloors() throws Exception {
        StoredMatching matching = loaded("bench_first");
        matching.run(FIRST_DAY);
        BareCopy copy = new BareCopy(server, "bench_first");
        PgvectorPeer peer = new PgvectorPeer(server, "bench_first");
        Matchmaker matchmaker = Matchmaker.builder().build();
        new Race("One day")
                .add("the whole database run", round -> forgetRuns(), round -> matching.run(FIRST_DAY), 1)
                .add("the match in memory", round -> matchmaker.match(members, FIRST_DAY))
                .add("bare COPY of members out and pairs in", round -> forgetRuns(), round -> copy.run(), 1)
                .add(
                        "pgvector per member, extrapolated from " + SAMPLE,
                        round -> {},
                        round -> peer.shortlist(sample(SAMPLE)),
                        (double) members.size() / SAMPLE)
                .run(1, 5);
    }

    void withHistory() throws Exception {
        StoredMatching first = loaded("bench_first");
        StoredMatching month = loaded("bench_month");
        for (int day = 0; day < 31; day++) {
            RunRecord run = month.run(FIRST_DAY.plusDays(day));
            System.err.println(run.date() + ": " + run.pairs() + " pairs in "
                    + Duration.between(run.started(), run.ended().orElseThrow()));
        }
        new Race("One day")
                .add("the first", round -> forgetRuns(), round -> first.run(FIRST_DAY), 1)
                .add(
                        "with over 30 days stored",
                        round -> server.tidy(),
                        round -> month.run(FIRST_DAY.plusDays(31 + round)),
                        1)
                .run(0, 3);

        server.tidy();
        LocalDate today = month.recentRuns(1).get(0).date();
        List<Member> readers = sample(READS);
        new Race("Reading one member's matches, with over 30 days stored")
                .add(
                        "a bare query by primary key",
                        round -> {},
                        round -> {
                            for (Member member : readers) {
                                readByKey(member.id(), today);
                            }
                        },
                        1.0 / READS)
                .add("today", round -> {}, round -> readers.forEach(member -> month.today(member.id())), 1.0 / READS)
                .run(2, 7);
    }

    void candidates() throws Exception {
        StoredMatching matching = loaded("bench_first");
        long began = System.nanoTime();
        if (!matching.indexTraits()) {
            throw new IllegalStateException("the server has no pgvector");
        }
        System.out.printf(Locale.ROOT, "%nIndexed in %.0f s%n", (System.nanoTime() - began) / 1e9);
        server.tidy();
        List<Member> askers = sample(220);
        List<Candidate> exact = new ArrayList<>();
        List<Candidates> near = new ArrayList<>();
        new Race("One member's top 10")
                .add(
                        "exact",
                        round -> exact.addAll(
                                matching.candidates(askers.get(round).id(), FIRST_DAY, 10)
                                        .list()))
                .add(
                        "approximate",
                        round -> near.add(
                                matching.approximateCandidates(askers.get(round).id(), FIRST_DAY, 10)))
                .run(20, 200);
        Set<String> truth = exact.stream().map(DailyRuns::pair).collect(Collectors.toSet());
        List<Candidate> proposed = near.stream()
                .filter(Candidates::isApproximate)
                .flatMap(found -> found.list().stream())
                .toList();
        System.out.printf(
                Locale.ROOT,
                "  The index served %d of %d members, with a recall of %.4f%n",
                proposed.size() / 10,
                near.size(),
                (double) proposed.stream()
                                .map(DailyRuns::pair)
                                .filter(truth::contains)
                                .count()
                        / proposed.size());
    }

    private static String pair(Candidate candidate) {
        return candidate.memberId() + " " + candidate.partnerId();
    }

    /** It finds only the pairs in which the member comes first, and so about half. */
    private void readByKey(String memberId, LocalDate date) throws SQLException {
        try (Connection connection = server.pool().getConnection();
                PreparedStatement query = connection.prepareStatement(
                        "SELECT b, slot, score, outcome FROM bench_month.pair WHERE day = ? AND a = ?")) {
            query.setObject(1, date);
            query.setString(2, memberId);
            try (ResultSet row = query.executeQuery()) {
                while (row.next()) {
                    row.getString(1);
                }
            }
        }
    }

    private List<Member> sample(int count) {
        return random.ints(count, 0, members.size()).mapToObj(members::get).toList();
    }

    private StoredMatching loaded(String schema) {
        StoredMatching matching = StoredMatching.builder(server.fresh(schema)).build();
        matching.saveAll(Market.of(members));
        server.tidy();
        return matching;
    }

    private void forgetRuns() {
        server.jdbc().execute("TRUNCATE bench_first.pair, bench_first.run; CHECKPOINT");
    }
}
