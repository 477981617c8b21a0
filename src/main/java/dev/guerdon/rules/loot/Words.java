package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.LanguageChoice;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A name in one or more languages. {@code tags} is sorted, and {@code texts} is in the same order. */
public record Words(
        List<String> tags, List<String> texts, @Nullable String frFeminine) implements Phrase.Translated {
    @Override
    public String in(Language language) {
        return of(language);
    }

    public String of(LanguageChoice reader) {
        return texts.get(tags.indexOf(reader.among(tags)));
    }

    String agreeing(LanguageChoice reader, LootRules.Base base) {
        return base.feminine() && frFeminine != null && reader.among(tags).equals("fr") ? frFeminine : of(reader);
    }

    Stream<String> everyForm() {
        return Stream.concat(texts.stream(), Stream.ofNullable(frFeminine));
    }
}
