package dev.fairmatch.settlement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Currency;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoneyTest {
    @ParameterizedTest
    @CsvSource({
        "12.5,usd,1250,12.50 USD",
        "1200.00,KRW,1200,1200 KRW",
        "-1.234,KWD,-1234,-1.234 KWD",
        "3,XAU,3,3 XAU",
        "0E+999999999,EUR,0,0.00 EUR"
    })
    void hasEachCurrencysOwnDecimals(String amount, String code, long minorUnits, String text) {
        assertThat(Money.of(amount, code))
                .hasToString(text)
                .extracting(Money::minorUnits)
                .isEqualTo(minorUnits);
    }

    @Test
    void everyIsoCurrencyRoundTrips() {
        assertThat(Currency.getAvailableCurrencies())
                .allMatch(currency -> Money.of(new Money(Long.MIN_VALUE, currency).majorUnits(), currency)
                                .minorUnits()
                        == Long.MIN_VALUE);
    }

    @ParameterizedTest
    @CsvSource({
        "0.5,JPY,has 0 decimals",
        "92233720368547758.08,USD,too large",
        "1E+999999999,USD,too large",
        "1,DOLLARS,not an ISO 4217"
    })
    void neverRoundsOrGuesses(String amount, String code, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Money.of(amount, code))
                .withMessageContaining(cause);
    }

    @Test
    void neverMixesCurrenciesOrOverflows() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Money.of("1", "USD").plus(Money.of("1", "EUR")));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Books.sale("s", "A", 1).withFee(Money.of("1", "EUR")));
        assertThatThrownBy(() -> Books.won(Long.MAX_VALUE).plus(Books.won(1))).isInstanceOf(ArithmeticException.class);
    }
}
