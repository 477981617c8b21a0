package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.values.LanguageChoice;
import java.util.stream.Collectors;

/** An item's full name. The words and their order come from the ruleset. */
final class ItemName {
    private ItemName() {}

    static String of(LootRules rules, Item item, LanguageChoice language) {
        LootRules.Base base = LootRules.row(rules.items(), item.base());
        LootRules.NameStyle style = styleOf(rules, language.among(base.name().tags()));
        return style.order().stream()
                .map(part -> switch (part) {
                    case "base" -> base.name().of(language);
                    case "quality" ->
                        item.quality() == null
                                ? ""
                                : LootRules.row(rules.qualities(), item.quality())
                                        .name()
                                        .agreeing(language, base);
                    case "property" ->
                        item.property() == null
                                ? ""
                                : LootRules.row(rules.properties(), item.property())
                                        .name()
                                        .agreeing(language, base);
                    case "prefix" ->
                        item.prefix() == null
                                ? ""
                                : linked(
                                        style,
                                        LootRules.row(
                                                rules.prefixes(), item.prefix().key()),
                                        language);
                    default -> item.upgrade() == 0 ? "" : "+" + item.upgrade();
                })
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** A tag such as pt-BR takes the style of pt if it has none of its own, and else that of English. */
    private static LootRules.NameStyle styleOf(LootRules rules, String tag) {
        int dash = tag.lastIndexOf('-');
        LootRules.NameStyle own = rules.naming().get(tag);
        return own != null ? own : styleOf(rules, dash < 0 ? Language.ENGLISH.tag() : tag.substring(0, dash));
    }

    /** Puts the linking word before a prefix, elided where the language calls for it: "de Poison", but "d'Antan". */
    private static String linked(LootRules.NameStyle style, LootRules.Attribute prefix, LanguageChoice language) {
        String word = prefix.name().of(language);
        String folded = SearchText.fold(word);
        boolean elides = !prefix.aspirated()
                && !folded.isEmpty()
                && SearchText.fold(style.elideBefore()).indexOf(folded.charAt(0)) >= 0;
        return (elides ? style.elidedLink() : style.link()) + word;
    }
}
