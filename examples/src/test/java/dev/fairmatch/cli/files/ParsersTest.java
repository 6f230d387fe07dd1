package dev.fairmatch.cli.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.settlement.Money;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

/** What the JDK's own formatters write is read back as meant, and anything else gets a refusal, never a crash. */
class ParsersTest {
    private static final String SEED = "20270102";
    private static final Numbers UNTOLD = new Numbers(null, false);

    @Property(seed = SEED)
    void anAmountIsReadAsItsCountryWritesIt(
            @ForAll @LongRange(min = -999_999_999_999L, max = 999_999_999_999L) long cents,
            @ForAll("countries") Locale country) {
        BigDecimal amount = BigDecimal.valueOf(cents, 2);
        NumberFormat format = NumberFormat.getCurrencyInstance(country);
        String sign = format.getCurrency().getSymbol(country);

        assertThat(UNTOLD.parse(format.format(amount), Thousands.BY_EITHER, sign::equals))
                .isEqualByComparingTo(amount);
    }

    @Property(seed = SEED)
    void aNumberIsReadAsMeantOrCalledAmbiguousAndTheOptionSettlesIt(
            @ForAll @IntRange(min = -99_999_999, max = 99_999_999) int digits,
            @ForAll @IntRange(max = 4) int decimals,
            @ForAll boolean comma,
            @ForAll boolean grouped) {
        BigDecimal number = BigDecimal.valueOf(digits, decimals);
        String text = String.format(
                comma ? Locale.GERMANY : Locale.US, "%" + (grouped ? "," : "") + "." + decimals + "f", number);
        Numbers told = new Numbers(comma ? Spelling.DecimalMark.COMMA : Spelling.DecimalMark.POINT, comma);

        for (Thousands thousands : List.of(Thousands.BY_COMMA, Thousands.BY_EITHER)) {
            assertThat(told.parse(text, thousands, unit -> false)).isEqualByComparingTo(number);
            try {
                assertThat(new Numbers(null, comma).parse(text, thousands, unit -> false))
                        .isEqualByComparingTo(number);
            } catch (Ambiguity e) {
                assertThat(text).matches("-?\\d+[,.]\\d{3,}");
            }
        }
    }

    @Property(seed = SEED)
    void theShortCutForSimpleNumbersChangesNothing(
            @ForAll("digitsAndPoints") String text, @ForAll Thousands thousands) {
        for (Numbers numbers :
                List.of(UNTOLD, new Numbers(null, true), new Numbers(Spelling.DecimalMark.COMMA, true))) {
            assertThat(outcome(() -> numbers.parse(text, thousands, unit -> false)))
                    .isEqualTo(outcome(() -> numbers.parse(" " + text, thousands, unit -> false)));
        }
    }

    @Property(seed = SEED)
    void aDateIsReadInEverySpelling(
            @ForAll @IntRange(min = -40_000, max = 40_000) int day, @ForAll("spellings") String pattern) {
        LocalDate date = LocalDate.ofEpochDay(day);
        String text = DateTimeFormatter.ofPattern(pattern, Locale.US).format(date.atTime(23, 59));

        assertThat(Dates.parse(text, null, ZoneOffset.UTC)).isEqualTo(date);
    }

    @Property(seed = SEED)
    void theOrderOfDayAndMonthIsNeverGuessed(
            @ForAll @IntRange(max = 40_000) int day, @ForAll Spelling.DateOrder order) {
        LocalDate date = LocalDate.ofEpochDay(day);
        String text = DateTimeFormatter.ofPattern(order == Spelling.DateOrder.DMY ? "d/M/uuuu" : "M/d/uuuu")
                .format(date);

        assertThat(Dates.parse(text, order, null)).isEqualTo(date);
        if (date.getDayOfMonth() > 12 || date.getDayOfMonth() == date.getMonthValue()) {
            assertThat(Dates.parse(text, null, null)).isEqualTo(date);
        } else {
            assertThatThrownBy(() -> Dates.parse(text, null, null)).isInstanceOf(Ambiguity.class);
        }
    }

    @Property(seed = SEED)
    void aTimestampIsDatedInTheGivenZone(
            @ForAll @LongRange(max = 4_000_000_000L) long second,
            @ForAll @IntRange(min = -48, max = 56) int quarters,
            @ForAll("timestamps") String pattern) {
        Instant instant = Instant.ofEpochSecond(second);
        ZoneId seoul = ZoneId.of("Asia/Seoul");
        String text = DateTimeFormatter.ofPattern(pattern, Locale.US)
                .format(instant.atOffset(ZoneOffset.ofTotalSeconds(900 * quarters)));

        assertThat(Dates.parse(text, null, seoul)).isEqualTo(LocalDate.ofInstant(instant, seoul));
    }

    @Property(seed = SEED)
    void noiseIsReadOrRefusedButNeverCrashes(@ForAll("noise") String text, @ForAll Thousands thousands) {
        List<Supplier<Object>> parsers = List.of(
                () -> UNTOLD.parse(text, thousands, "$"::equals),
                () -> Dates.parse(text, null, ZoneOffset.UTC),
                () -> Money.of(text, "USD"),
                () -> Seeks.parse(text),
                () -> new Gender(text));

        for (Supplier<Object> parser : parsers) {
            Throwable thrown = catchThrowable(parser::get);
            if (thrown != null) {
                assertThat(thrown)
                        .isInstanceOf(IllegalArgumentException.class)
                        .message()
                        .isNotBlank();
            }
        }
    }

    @Property(seed = SEED)
    void moneyComesBackFromItsTextAndIsNeverRounded(@ForAll long minorUnits, @ForAll("currencies") Currency currency) {
        Money money = new Money(minorUnits, currency);
        String text = money.majorUnits().toPlainString();
        String code = currency.getCurrencyCode();

        assertThat(Money.of(text, code.toLowerCase(Locale.ROOT))).isEqualTo(money);
        assertThatIllegalArgumentException().isThrownBy(() -> Money.of(text + (text.contains(".") ? "1" : ".1"), code));
    }

    @Property(seed = SEED)
    void seeksHoldsItsGendersWhateverTheirCaseOrPadding(@ForAll("genders") List<String> words) {
        Seeks seeks = Seeks.parse(
                words.stream().map(word -> " " + word.toUpperCase(Locale.ROOT)).collect(Collectors.joining(" |")));

        assertThat(seeks.named())
                .hasSameElementsAs(words.stream().map(Gender::new).toList());
        assertThat(Seeks.parse(seeks.toString())).isEqualTo(seeks);
        assertThat(seeks.named()).allMatch(gender -> new Gender(gender.name()).equals(gender));
    }

    @Property(seed = SEED)
    void guardedTextIsNoFormulaAndComesBack(@ForAll("ids") String text) {
        String guarded = Formulas.guard(text);

        assertThat(guarded).matches("(?s)[^-=+@\\t\\r].*|[-+]\\d+(\\.\\d+)?");
        assertThat(Formulas.unguard(guarded)).isEqualTo(text);
    }

    @Property(seed = SEED, tries = 300)
    void idsComeBackFromAWrittenFile(@ForAll("ids") String first, @ForAll("ids") String last) throws IOException {
        StringWriter text = new StringWriter();
        List<String> header = List.of("first", "b", "c", "d", "e", "f", "g", "h", "i", "last");
        CsvOutput table = new CsvOutput(text, header);
        table.row(first, "", "", "", "", "", "", "", "", last);
        table.flush();
        Path path = Files.writeString(Files.createTempFile("ids", ".csv"), text.toString());
        List<String> read = new ArrayList<>();
        try {
            CsvFile.read(
                    path,
                    new Spelling(),
                    header,
                    note -> {},
                    file -> file.forEachRow(row -> {
                        read.add(row.id(file.required("first")));
                        read.add(row.id(file.required("last")));
                    }));
        } finally {
            Files.delete(path);
        }

        assertThat(read).containsExactly(first, last);
    }

    @Property(seed = SEED, tries = 300)
    void theHeaderIsFoundBelowTitlesInAnyLayout(
            @ForAll @IntRange(max = 50) int titles, @ForAll @IntRange(max = 2) int separatorIndex, @ForAll long shuffle)
            throws IOException {
        Random random = new Random(shuffle);
        char separator = ",;\t".charAt(separatorIndex);
        String end = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
        String quote = random.nextBoolean() ? "\"" : "";
        List<String> names = new ArrayList<>(List.of("Member", "BLOCKED ", "why"));
        Collections.shuffle(names, random);
        StringBuilder text = new StringBuilder(random.nextBoolean() ? "\uFEFF" : "");
        for (int i = 0; i < titles; i++) {
            text.append(List.of("Blocks", "\"By member, 2027; all\"" + separator, "member")
                            .get(random.nextInt(3)))
                    .append(end);
        }
        text.append(names.stream().map(name -> quote + name + quote).collect(Collectors.joining("" + separator)));

        assertThat(Layout.find(
                        Path.of("f"),
                        new BufferedReader(new StringReader(text + end)),
                        List.of("member", "blocked"),
                        note -> {}))
                .isEqualTo(new Layout(titles, separator));
    }

    @Provide
    Arbitrary<Locale> countries() {
        return Arbitraries.of("en-US", "en-GB", "de-DE", "de-CH", "fr-FR", "pt-BR", "sv-SE", "nl-NL", "en-IN", "pl-PL")
                .map(Locale::forLanguageTag);
    }

    @Provide
    Arbitrary<String> spellings() {
        return Arbitraries.of(
                "uuuu-MM-dd",
                "uuuu/M/d",
                "uuuu. M. d.",
                "uuuuMMdd",
                "dd.MM.uuuu",
                "d MMM uuuu",
                "d MMMM uuuu",
                "dd-MMM-uuuu",
                "MMM d, uuuu",
                "EEEE, MMMM d, uuuu",
                "EEE, d MMM uuuu HH:mm:ss 'GMT'",
                "uuuu년 M월 d일",
                "uuuu年M月d日",
                "uuuu-MM-dd '오후' h:mm:ss",
                "MMM d, uuuu, h:mm\u202Fa",
                "MMMM d, uuuu 'at' h:mm a");
    }

    @Provide
    Arbitrary<String> timestamps() {
        return Arbitraries.of(
                "uuuu-MM-dd'T'HH:mm:ssXXX", "uuuu-MM-dd HH:mm:ss.SSSX", "uuuu-MM-dd HH:mm Z", "d MMM uuuu h:mm a OOOO");
    }

    @Provide
    Arbitrary<String> digitsAndPoints() {
        return Arbitraries.strings()
                .withChars("00199.")
                .ofMaxLength(20)
                .flatMap(text -> Arbitraries.of(text, "-" + text));
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.of(
                        "2027", "1", "03", "99", "234", "-", "/", ".", ",", " ", "(", ")", "$", "E", "+", "T", "12:30",
                        "Z", "Mar", "|", "５", "\u00a0")
                .list()
                .ofMaxSize(9)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<Currency> currencies() {
        return Arbitraries.of(Currency.getAvailableCurrencies().stream()
                .sorted(Comparator.comparing(Currency::getCurrencyCode))
                .toList());
    }

    @Provide
    Arbitrary<List<String>> genders() {
        return Arbitraries.of("m", "man", "male", "f", "women", "female", "non-binary", "two spirit", "여성")
                .list()
                .ofMinSize(1)
                .ofMaxSize(4);
    }

    @Provide
    Arbitrary<String> ids() {
        return Arbitraries.strings()
                .withChars("=+-@'\",;\t\r\n \u00a0\u200B1.aé")
                .ofMaxLength(8)
                .filter(text -> !Typing.isBlank(text));
    }

    private static Object outcome(Supplier<Object> parser) {
        try {
            return parser.get();
        } catch (IllegalArgumentException e) {
            return e.getMessage();
        }
    }
}
