package dev.guerdon.simulation.loot;

import static dev.guerdon.testing.Shared.anyone;

import org.junit.jupiter.api.Test;

class AppraisalsIT {
    private static final String AXE =
            "{base: 'battleAxe', quality: 'flawless', prefix: {key: 'poison', roll: 8}, stat: {key: 'hit', roll: 2}}";

    @Test
    void anAppraisalNamesTheItemInTheLanguageAskedFor() {
        anyone().with("Accept-Language", "fr")
                .post("/v1/loot/appraise", "{item: %s}", AXE)
                .has("""
                {ruleset: 'default@1', draft: false, name: 'Hache de Bataille Parfaite de Poison', names: {en: 'Flawless Battle Axe of Poison'}, rarity: 'magic',
                 colour: 'green', contested: false, damageBonus: 2, prefix: {value: 40, epic: false}, stat: {name: 'Précision', value: 14}}""");
        anyone().post("/v1/loot/appraise", "{item: {base: 'largeHealthPotion'}}")
                .has("{name: 'Large Health Potion', rarity: 'common', damageBonus: 0, quality: null}");
    }

    @Test
    void aDraftCanBeCompared() {
        anyone().post(
                        "/v1/loot/appraise",
                        "{overrides: {loot: {prefixes: {poison: {threshold: 40}}, qualities: {flawless: {damage: 5}}}}, compareTo: {}, item: %s}",
                        AXE)
                .has(
                        "{draft: true, rarity: 'epicMagic', colour: 'purple', contested: true, comparison: {rarity: 'magic', differences: {damageBonus: 3}}}");
    }

    @Test
    void aBadItemNamesEachField() {
        anyone().post(
                        "/v1/loot/appraise",
                        "{item: {base: 'longBow', quality: 'shiny', prefix: {key: 'poison', roll: 14}}}")
                .refused(422, "invalidItem", "/item/quality", "/item/prefix/roll");
    }
}
