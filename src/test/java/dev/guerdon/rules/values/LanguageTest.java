package dev.guerdon.rules.values;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "fr|FRENCH",
                "FR-ca|FRENCH",
                "fr_FR|FRENCH",
                "de, fr;q=0.8, en;q=0.5|FRENCH",
                "fr;q=0.2, en|ENGLISH",
                "fr;q=0|ENGLISH",
                "frr|ENGLISH",
                "*|ENGLISH",
                "-|ENGLISH",
                ";;q=x|ENGLISH",
                "''|ENGLISH"
            })
    void takesTheBestKnownLanguage(String header, Language expected) {
        assertThat(Language.preferred(header)).isEqualTo(expected);
    }
}
