package dev.fairmatch.cli;

import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.cli.matching.DemoCommand;
import dev.fairmatch.cli.matching.ExplainCommand;
import dev.fairmatch.cli.matching.GenerateCommand;
import dev.fairmatch.cli.matching.MatchCommand;
import dev.fairmatch.cli.matching.ShortlistCommand;
import dev.fairmatch.cli.party.ReplayPartiesCommand;
import dev.fairmatch.cli.settlement.CompareCommand;
import dev.fairmatch.cli.settlement.SettleCommand;
import dev.fairmatch.cli.viewpoint.OppositeCommand;
import dev.fairmatch.matching.StageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** Runs a command, and turns every failure into one message and an exit status. */
@Command(
        name = "fairmatch",
        description = "Shares out scarce things fairly. To work on PostgreSQL, see fairmatch db --help.",
        scope = ScopeType.INHERIT,
        usageHelpWidth = 110,
        abbreviateSynopsis = true)
public final class Main {
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Console.system(), args));
    }

    /** Returns the exit status. */
    public static int run(Console console, String... args) {
        List<Object> all = List.of(
                new DemoCommand(console),
                new MatchCommand(console),
                new ShortlistCommand(console),
                new ExplainCommand(console),
                new GenerateCommand(console),
                new SettleCommand(console),
                new CompareCommand(console),
                new ReplayPartiesCommand(console),
                new OppositeCommand(console));
        // Reading every command's options would be much of a short run.
        List<Object> named = all.stream()
                .filter(command -> args.length > 0
                        && command.getClass()
                                .getAnnotation(Command.class)
                                .name()
                                .equals(args[0]))
                .toList();
        return run(console, named.isEmpty() ? all : named, args);
    }

    /** The same with other commands, which are built apart so that these need none of their libraries. */
    public static int run(Console console, List<Object> subcommands, String... args) {
        CommandLine commands = new CommandLine(new Main());
        subcommands.forEach(commands::addSubcommand);
        commands.setOut(new PrintWriter(console.out(), true, StandardCharsets.UTF_8))
                .setErr(console.err())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, given) -> misuse(console, e))
                .setExecutionExceptionHandler((e, command, parsed) -> failure(console, e));
        OptionValues.register(commands);
        try {
            return commands.execute(args);
        } catch (OutOfMemoryError e) {
            console.tell("fairmatch: out of memory; allow more, as with JAVA_OPTS=-Xmx4g");
            return FAILED;
        }
    }

    private static int misuse(Console console, ParameterException e) {
        String cause =
                e.getCause() instanceof IllegalArgumentException refusal && !(refusal instanceof NumberFormatException)
                        ? refusal.getMessage()
                        : e.getMessage();
        console.tell("fairmatch: " + cause + " (see "
                + e.getCommandLine().getCommandSpec().qualifiedName() + " --help)");
        return BAD_INPUT;
    }

    private static int failure(Console console, Exception e) throws Exception {
        // The stages here are our own, so they fail only over an option.
        if (e instanceof StageException && e.getCause() instanceof RuntimeException cause) {
            return failure(console, new BadInput(String.valueOf(cause.getMessage())));
        }
        if (e instanceof BadInput || e instanceof IllegalArgumentException) {
            console.tell("fairmatch: " + e.getMessage());
            return BAD_INPUT;
        }
        if ((e instanceof UncheckedIOException ? e.getCause() : e) instanceof IOException cause) {
            console.tell("fairmatch: could not write the result: " + cause.getMessage());
            return FAILED;
        }
        throw e;
    }
}
