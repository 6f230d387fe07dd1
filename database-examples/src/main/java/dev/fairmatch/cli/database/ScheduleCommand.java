package dev.fairmatch.cli.database;

import dev.fairmatch.cli.Console;
import dev.fairmatch.cli.matching.MatchOptions;
import dev.fairmatch.jdbi.JobListener;
import dev.fairmatch.jdbi.Jobs;
import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.schedule.Schedule;
import dev.fairmatch.matching.Matchmaker;
import dev.fairmatch.web.SlackWebhook;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fairmatch db schedule}. */
@Command(
        name = "schedule",
        description =
                "Match daily until stopped. Alerts go to standard error, and to the Slack webhook in SLACK_WEBHOOK.")
final class ScheduleCommand implements Callable<Integer> {
    private final DbCommand db;

    @Mixin
    private MatchOptions options = new MatchOptions();

    @Option(
            names = "--cron",
            paramLabel = "CRON",
            required = true,
            description = "Six fields, seconds first, such as '0 0 2 * * *'.")
    private String cron = "";

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            required = true,
            description = "That of the times and of the business date, such as Asia/Seoul.")
    private ZoneId zone = ZoneOffset.UTC;

    ScheduleCommand(DbCommand db) {
        this.db = db;
    }

    @Override
    public Integer call() throws IOException {
        Optional<SlackWebhook> slack = Optional.ofNullable(System.getenv("SLACK_WEBHOOK"))
                .filter(url -> !url.isBlank())
                .map(SlackWebhook::new);
        Consumer<String> alerts = text -> {
            db.console.tell("Alert: " + text);
            try {
                slack.ifPresent(webhook -> webhook.accept(text));
            } catch (IllegalStateException e) {
                db.console.tell("That alert will be sent again, because " + e.getMessage());
                throw e;
            }
        };
        Matchmaker.Builder matchmaker = options.matchmaker();
        return db.open(database -> {
            Jobs jobs = Jobs.builder(database)
                    .matching(RunCommand.matching(database, options, matchmaker))
                    .alerts(alerts)
                    .clock(db.console.clock())
                    .listener(new Narrator(db.console))
                    .build();
            try (Schedule schedule = Schedule.builder(jobs).match(cron, zone).start()) {
                Runtime.getRuntime().addShutdownHook(new Thread(schedule::close));
                db.console.tell("Matching at '" + cron + "' in " + zone + " until stopped");
                Thread.sleep(Long.MAX_VALUE);
            } catch (InterruptedException e) {
                db.console.tell("Stopped");
            }
            return 0;
        });
    }

    private record Narrator(Console console) implements JobListener {
        @Override
        public void matched(RunRecord run) {
            RunCommand.describe(run, console);
        }

        @Override
        public void matchFailed(LocalDate date, Throwable failure) {
            console.tell(date + " failed, and will be tried again: " + failure.getMessage());
        }
    }
}
