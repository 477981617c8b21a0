package dev.guerdon.views;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.words.Template;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Language;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A sentence for each constant of an enum. They are looked up once, for the routes that word many in a request. */
public final class Sentences<K extends Enum<K>> {
    private final Map<Language, Map<K, Template>> templates = new EnumMap<>(Language.class);

    public Sentences(String area, Class<K> keys) {
        for (Language language : Language.values()) {
            Map<K, Template> byKey = new EnumMap<>(keys);
            for (K key : keys.getEnumConstants()) {
                byKey.put(key, Wording.template(language, area + "." + EnumNames.camelCase(key)));
            }
            templates.put(language, byKey);
        }
    }

    public String say(Language language, K key, List<?> facts) {
        return requireNonNull(requireNonNull(templates.get(language)).get(key)).fill(facts);
    }
}
