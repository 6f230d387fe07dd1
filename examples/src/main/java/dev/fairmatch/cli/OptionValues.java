package dev.fairmatch.cli;

import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.settlement.FairnessPolicy;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads options' values, with refusals that say what was expected. */
public final class OptionValues {
    private OptionValues() {}

    static void register(CommandLine commands) {
        commands.registerConverter(LocalDate.class, expecting("a date such as 2027-01-02", LocalDate::parse));
        commands.registerConverter(ZoneId.class, expecting("a time zone such as Asia/Seoul", ZoneId::of));
        commands.registerConverter(Charset.class, expecting("an encoding such as windows-1252", Charset::forName));
        commands.registerConverter(BigDecimal.class, expecting("a number such as 1.5", BigDecimal::new));
        withSubcommands(commands)
                .flatMap(command -> command.getCommandSpec().options().stream())
                .map(option -> option.type())
                .filter(Class::isEnum)
                .forEach(type -> registerWords(commands, type));
    }

    public static FairnessPolicy policy(String name) {
        List<String> names =
                FairnessPolicy.builtIn().stream().map(FairnessPolicy::name).toList();
        return FairnessPolicy.builtIn(name)
                .orElseThrow(() -> new BadInput(
                        "--policy must be one of " + BadInput.quote(names) + ", not " + BadInput.quote(name)));
    }

    private static Stream<CommandLine> withSubcommands(CommandLine command) {
        return Stream.concat(
                Stream.of(command), command.getSubcommands().values().stream().flatMap(OptionValues::withSubcommands));
    }

    private static <T> void registerWords(CommandLine commands, Class<T> type) {
        Map<String, T> constants = new LinkedHashMap<>();
        for (T constant : type.getEnumConstants()) {
            constants.put(Console.word((Enum<?>) constant), constant);
        }
        commands.registerConverter(
                type,
                expecting(
                        String.join(" or ", constants.keySet()),
                        text -> Objects.requireNonNull(constants.get(text.toLowerCase(Locale.ROOT)))));
    }

    private static <T> CommandLine.ITypeConverter<T> expecting(String expected, Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (RuntimeException e) {
                throw new TypeConversionException("expected " + expected + ", not " + BadInput.quote(text));
            }
        };
    }
}
