package dev.guerdon.platform.words;

import static dev.guerdon.rules.values.Language.ENGLISH;
import static dev.guerdon.rules.values.Language.FRENCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
    @ParameterizedTest
    @CsvSource({"0, 0 entries, 0 élément", "1, 1 entry, 1 élément", "2, 2 entries, 2 éléments"})
    void eachLanguageHasItsOwnPlurals(int count, String english, String french) {
        Phrase phrase = Phrase.of("fields.maxEntries", count);

        assertThat(Wording.in(ENGLISH, phrase)).endsWith(english);
        assertThat(Wording.in(FRENCH, phrase)).endsWith(french);
    }

    @Test
    void argumentsAreWordedInTheSameLanguage() {
        Phrase phrase = Phrase.of(
                "fields.oneOf",
                List.of(
                        new BigDecimal("0.001"),
                        Phrase.label("minGold"),
                        Phrase.choice("each"),
                        Phrase.row("imp"),
                        Phrase.of("fields.anInteger")));

        assertThat(Wording.in(ENGLISH, phrase))
                .isEqualTo("must be one of 0.001, Min gold, Each entry, Imp, a whole number");
        assertThat(Wording.in(FRENCH, phrase)).endsWith("0,001, Or minimal, Chaque ligne, Diablotin, un nombre entier");
    }

    @Test
    void aUsersTextIsNeverTakenForAPlaceholderOrTranslated() {
        assertThat(Wording.in(FRENCH, Phrase.of("items.notInParty", "{0} $1 \\ imp")))
                .isEqualTo("n'est pas membre du groupe {0} $1 \\ imp");
        assertThat(Wording.in(FRENCH, Phrase.row("elf"))).isEqualTo("elf");
    }

    @Test
    void aSummaryReachesThePhrasesInsideAPhrase() {
        Phrase phrase = Phrase.of("access.keyRequired", Phrase.of("access.call", "GET", "/v1/keys"));

        assertThat(Wording.in(ENGLISH, phrase)).contains("GET /v1/keys", "Authorization");
        assertThat(Wording.in(ENGLISH, Wording.summary(phrase))).isEqualTo("A key is needed to do this.");
    }
}
