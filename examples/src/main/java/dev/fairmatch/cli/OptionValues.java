package dev.fairmatch.cli;

import dev.fairmatch.cli.files.BadInput;
import dev.fairmatch.settlement.Capacity;
import dev.fairmatch.settlement.FairnessPolicy;
import dev.fairmatch.settlement.Settlement;
import dev.fairmatch.settlement.store.SettlementStore;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads options' values, with refusals that say what was expected. */
public final class OptionValues {
    private OptionValues() {}

    /** Reads {@code --fee-percent}, so that a faulty one is refused before any file is read. */
    public static final class FeePercent implements CommandLine.ITypeConverter<BigDecimal> {
        @Override
        public BigDecimal convert(String text) throws Exception {
            return expecting("a number from 0 to 100 with at most six decimals, such as 1.5", FeePercent::parse)
                    .convert(text);
        }

        private static BigDecimal parse(String text) {
            BigDecimal percent = new BigDecimal(text.endsWith("%") ? text.substring(0, text.length() - 1) : text);
            // The library owns the limits.
            Settlement.builder(SettlementStore.inMemory(), new Capacity(1, 1)).feePercent(percent);
            return percent;
        }
    }

    static void register(CommandLine commands) {
        commands.registerConverter(LocalDate.class, expecting("a date such as 2027-01-02", OptionValues::date));
        commands.registerConverter(ZoneId.class, expecting("a time zone such as Asia/Seoul", ZoneId::of));
        commands.registerConverter(Charset.class, expecting("an encoding such as windows-1252", Charset::forName));
        for (Class<Integer> type : List.of(int.class, Integer.class)) {
            commands.registerConverter(type, expecting("a whole number that fits in 32 bits", Integer::valueOf));
        }
        commands.registerConverter(long.class, expecting("a whole number that fits in 64 bits", Long::valueOf));
        commands.registerConverter(Double.class, expecting("a number such as 1.5", OptionValues::decimal));
        commands.registerConverter(FairnessPolicy.class, oneOf(FairnessPolicy.builtIn(), FairnessPolicy::name));
        withSubcommands(commands)
                .flatMap(command -> command.getCommandSpec().options().stream())
                .map(option -> option.type())
                .filter(Class::isEnum)
                .forEach(type -> registerWords(commands, type));
    }

    private static LocalDate date(String text) {
        LocalDate date = LocalDate.parse(text);
        if (date.getYear() < 1 || date.getYear() > 9999) {
            throw new IllegalArgumentException();
        }
        return date;
    }

    /** Unlike {@link Double#valueOf}, takes neither NaN nor Java's suffixes, as in {@code 2f}. */
    private static double decimal(String text) {
        return new BigDecimal(text).doubleValue();
    }

    private static Stream<CommandLine> withSubcommands(CommandLine command) {
        return Stream.concat(
                Stream.of(command), command.getSubcommands().values().stream().flatMap(OptionValues::withSubcommands));
    }

    private static <T> void registerWords(CommandLine commands, Class<T> type) {
        commands.registerConverter(
                type, oneOf(List.of(type.getEnumConstants()), constant -> Console.word((Enum<?>) constant)));
    }

    private static <T> CommandLine.ITypeConverter<T> oneOf(List<T> choices, Function<T, String> name) {
        List<String> names = choices.stream().map(name).toList();
        return expecting(String.join(" or ", names), text -> choices.get(names.indexOf(text.toLowerCase(Locale.ROOT))));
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
