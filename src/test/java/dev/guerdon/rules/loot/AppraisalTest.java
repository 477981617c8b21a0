package dev.guerdon.rules.loot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.rules.values.Checked;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Language;
import dev.guerdon.ruleset.TestRules;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppraisalTest {
    private static final LootRules RULES = TestRules.loot("{}").rules();

    /** An attribute is written as key:roll. */
    static Item item(String base, String quality, String property, String prefix, String stat, int upgrade) {
        Function<String, Item.Roll> roll = text -> text == null
                ? null
                : new Item.Roll(text.replaceFirst(":.*", ""), Integer.parseInt(text.replaceFirst(".*:", "")));
        return new Item(base, quality, property, roll.apply(prefix), roll.apply(stat), upgrade);
    }

    private static Appraisal appraise(LootRules rules, Item described) {
        return new Appraisal(
                rules,
                ItemCheck.of(rules, described).orThrow(faults -> new IllegalArgumentException(faults.toString())));
    }

    @ParameterizedTest
    @CsvSource({
        "longSword, , , common, white, false",
        "longSword, poison:1, , magic, green, false",
        "longSword, , hit:1, magic, green, false",
        "longSword, ancient:1, hit:1, rareMagic, blue, true",
        "longSword, poison:9, , epicMagic, purple, true",
        "longSword, ancient:1, hit:9, epicMagic, purple, true",
        "longSword, poison:8, hit:8, magic, green, false",
        "longSword, sturdy:13, , magic, green, false",
        "longSword, sharp:13, , magic, green, false",
        "emberBrand, poison:13, , unique, gold, true",
        "kingsOath, , , legendary, orange, true",
        "starStone, , , common, white, true"
    })
    void anItemShowsItsHighestRarityAndOnlyOneAttributeCanMakeItEpic(
            String base, String prefix, String stat, String rarity, String colour, boolean contested) {
        Appraisal plain = appraise(RULES, item(base, null, null, prefix, stat, 0));
        assertThat(List.of(plain.rarity().key(), plain.colour(), plain.contested()))
                .containsExactly(rarity, colour, contested);
        assertThat(Rarity.of(RULES, plain.item().withUpgrade(9)).key()).isEqualTo(rarity);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {
                "battleAxe, flawless, , poison:3, 0, Hache de Bataille Parfaite de Poison, Flawless Battle Axe of Poison",
                "longBow, flawless, , , 0, Arc Long Parfait, Flawless Long Bow",
                "longSword, common, , , 2, Épée Longue +2, Long Sword +2",
                "longSword, , , ancient:1, 0, Épée Longue d'Antan, Long Sword of Yore",
                "longSword, flawless, balanced, agile:2, 3, Épée Longue Parfaite Équilibrée d'Agilité +3, Flawless Balanced Long Sword of Agility +3",
                "longBow, Supérieure, , sharp:1, 0, Arc Long Magistral de Tranchant, Masterwork Long Bow of Sharpness",
                "longSword, EXCEPTIONNELLE, , , 0, Épée Longue Parfaite, Flawless Long Sword",
                "longSword, Magistrale, , , 0, Épée Longue Magistrale, Masterwork Long Sword"
            })
    void namesAgreeAndElide(
            String base, String quality, String property, String prefix, int upgrade, String french, String english) {
        Appraisal appraisal = appraise(RULES, item(base, quality, property, prefix, null, upgrade));
        assertThat(appraisal.name(Language.FRENCH)).isEqualTo(french);
        assertThat(appraisal.name(Language.ENGLISH)).isEqualTo(english);
    }

    @Test
    void wordsAndTheirOrderComeFromTheRuleset() {
        LootRules rules = TestRules.loot(
                        "{naming: {en: {order: ['upgrade', 'prefix', 'base', 'quality', 'property'], link: ''}},"
                                + " prefixes: {poison: {name: {en: 'Venomous', fr: 'Haine'}, aspirated: true}}}")
                .rules();
        Appraisal appraisal = appraise(rules, item("dagger", null, null, "poison:1", null, 1));
        assertThat(List.of(appraisal.name(Language.ENGLISH), appraisal.name(Language.FRENCH)))
                .containsExactly("+1 Venomous Dagger", "Dague de Haine +1");
    }

    @ParameterizedTest
    @CsvSource({
        "longSword, , , 0, 0, 40",
        "longSword, masterwork, sharp:1, 2, 0, 50",
        "longSword, flawless, ancient:13, 4, 0, 60",
        "longBow, flawless, poison:5, 2, 0, 65",
        "ironBreastplate, flawless, , 0, 4, 75"
    })
    void qualityAddsToDamageOrAbsorptionAndAsksMoreOfTheWielder(
            String base, String quality, String prefix, int damage, int absorption, int requirement) {
        Appraisal appraisal = appraise(RULES, item(base, quality, null, prefix, null, 5));
        assertThat(List.of(appraisal.damageBonus(), appraisal.absorptionBonus(), appraisal.requirement()))
                .containsExactly(damage, absorption, requirement);
    }

    @ParameterizedTest
    @CsvSource({
        "spoon, , , , 0, /base",
        "longSword, shiny, , , 0, /quality",
        "copperRing, flawless, , , 0, /quality",
        "longSword, masterwork, balanced, , 0, /property",
        "longBow, flawless, balanced, , 0, /property",
        "longSword, , , hit:1, 0, /prefix/key",
        "longSword, , , poison:14, 0, /prefix/roll",
        "ironOre, , , poison:1, 0, /prefix",
        "ironOre, , , , 1, /upgrade"
    })
    void anItemThatCannotExistIsRefused(
            String base, String quality, String property, String prefix, int upgrade, String pointer) {
        assertThat(((Checked.Refused<Item>) ItemCheck.of(RULES, item(base, quality, property, prefix, null, upgrade)))
                        .faults())
                .extracting(Fault::pointer)
                .containsExactly(pointer);
    }
}
