package dev.fairmatch.cli.settlement;

import dev.fairmatch.cli.files.Row;
import java.util.Currency;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The signs that a spreadsheet puts beside an amount: a currency's code, and its symbols at home and abroad. */
final class CurrencySigns {
    private final Map<Currency, Set<String>> signs = new HashMap<>();

    /** Throws {@link IllegalArgumentException} for another currency's symbol. */
    boolean fits(String sign, Currency currency) {
        if (signs.computeIfAbsent(currency, CurrencySigns::of).contains(Row.word(sign))) {
            return true;
        }
        if (sign.chars().anyMatch(character -> Character.getType(character) == Character.CURRENCY_SYMBOL)) {
            throw new IllegalArgumentException("its sign is not that of the row's currency, " + currency);
        }
        return false;
    }

    private static Set<String> of(Currency currency) {
        Set<String> countries = Set.of(Locale.getISOCountries());
        Stream<Locale> homes = Stream.of(Locale.getAvailableLocales())
                .filter(locale ->
                        countries.contains(locale.getCountry()) && currency.equals(Currency.getInstance(locale)));
        return Stream.concat(
                        Stream.of(currency.getCurrencyCode(), currency.getSymbol(Locale.ROOT)),
                        homes.map(currency::getSymbol))
                .map(Row::word)
                .collect(Collectors.toSet());
    }
}
