package dev.fairmatch.examples.database;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.Jobs;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.jdbi.schedule.Schedule;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.web.SlackWebhook;
import java.time.ZoneId;
import java.util.Objects;

/** Matches every night and settles every hour, until it is stopped. It takes a JDBC URL, and a Slack webhook from {@code SLACK_WEBHOOK}. */
public final class Unattended {
    private Unattended() {}

    public static void main(String[] args) {
        Database database =
                Database.connect(args[0], System.getenv("PGPASSWORD")).inSchema("unattended_example");
        database.migrate();
        StoredMatching matching = StoredMatching.builder(database).build();
        Settlement settlement = Settlement.builder(database.settlementStore(), new Capacity(100, 500))
                .build();
        String webhook = Objects.requireNonNull(System.getenv("SLACK_WEBHOOK"), "set SLACK_WEBHOOK");

        Jobs jobs = Jobs.builder(database)
                .matching(matching)
                .settlement(settlement)
                .alerts(new SlackWebhook(webhook))
                .build();
        ZoneId seoul = ZoneId.of("Asia/Seoul");
        Schedule schedule = Schedule.builder(jobs)
                .match("0 0 2 * * *", seoul)
                .ticks("0 0 * * * *", seoul)
                .start();

        Runtime.getRuntime().addShutdownHook(new Thread(schedule::close));
    }
}
