package dev.guerdon.live.loot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class CraftingIT {
    private static final String FORGE = "/characters/a/forge-orders";

    private final TestRealm realm = TestRealm.of(2, "{}");

    private void fund() {
        realm.post(
                        "/characters/a/grants",
                        "{gold: 100000, materials: {iron: 100, coal: 100, mithril: 100, silver: 100, bone: 100}}")
                .is(200);
    }

    private Answer forge(String request, String itemId) {
        String order = realm.post(FORGE, request, itemId).is(200).text("/id");
        Shared.CLOCK.advance(Duration.ofHours(24));
        return realm.post(FORGE + "/" + order + "/collection", "{}");
    }

    @Test
    void theForgeTakesPieceAndCostTogetherAndKeepsThePieceADay() {
        String sword = realm.grant("a", "{base: 'longSword'}", 1);
        realm.post("/characters/a/grants", "{gold: 2000, materials: {iron: 10, coal: 4}}");
        realm.refuses(409, "insufficientFunds", FORGE, "{itemId: '%s'}", sword);
        realm.post("/characters/a/grants", "{materials: {coal: 1}}");
        String collection = FORGE + "/"
                + realm.post(FORGE, "{itemId: '%s'}", sword)
                        .has("{gold: 2000, materials: {iron: 10, coal: 5}, ready: false}")
                        .text("/id")
                + "/collection";
        assertThat(realm.get("/characters/a/bag").has("{items: []}").at("/materials"))
                .isEmpty();

        realm.publish("{loot: {qualities: {masterwork: {forge: {seconds: 1}}}}}");
        Shared.CLOCK.advance(Duration.ofHours(24).minusMillis(1));
        realm.refuses(409, "forgeOrderNotReady", collection, "{}");
        assertThat(realm.events("forgeOrderReady")).isEmpty();
        Shared.CLOCK.advance(Duration.ofMillis(1));
        realm.put("/characters/a/bag", "{slots: 0}");
        realm.refuses(409, "bagFull", collection, "{}");
        realm.refuses(404, "forgeOrderNotFound", collection.replace("/a/", "/b/"), "{}");
        assertThat(realm.events("forgeOrderReady")).hasSize(1);
        realm.get(FORGE).has("{items: [{ready: true, result: {item: {quality: 'masterwork'}}}]}");

        realm.put("/characters/a/bag", "{}");
        realm.post(collection, "{}").has("{items: [{itemId: '%s', item: {name: 'Masterwork Long Sword'}}]}", sword);
        realm.refuses(409, "forgeOrderCollected", collection, "{}");
        realm.get(FORGE).has("{items: []}");
        realm.assertBalanced();
    }

    @Test
    void aFlawlessPieceTakesAPropertyOfItsTypeAndStaysFlawless() {
        fund();
        String bow = realm.grant(
                "a", "{base: 'longBow', quality: 'masterwork', prefix: {key: 'poison', roll: 2}, upgrade: 1}", 1);
        realm.refuses(422, "againstRules", FORGE, "{itemId: '%s', property: 'piercing'}", bow);
        forge("{itemId: '%s'}", bow).has("{items: [{item: {quality: 'flawless'}}]}");
        realm.refuses(422, "againstRules", FORGE, "{itemId: '%s'}", bow);
        realm.refuses(422, "againstRules", FORGE, "{itemId: '%s', property: 'balanced'}", bow);
        forge("{itemId: '%s', property: 'piercing'}", bow).is(200);
        realm.with("Accept-Language", "fr")
                .get("/characters/a/bag")
                .has("{items: [{itemId: '%s', item: {name: 'Arc Long Parfait Perforant de Poison +1'}}]}", bow);
    }

    @Test
    void thePricesThatAreListedAreThoseThatArePaid() {
        String sword = realm.grant(
                "a", "{base: 'longSword', prefix: {key: 'poison', roll: 8}, stat: {key: 'hit', roll: 13}}", 1);
        Answer listed = realm.get("/items/" + sword + "/crafting-options").has("""
                {forge: [{property: null, seconds: 86400, result: {name: 'Masterwork Long Sword of Poison'}}],
                 enchantments: [{attribute: 'prefix', shards: {poison: 32}, result: {rarity: 'epicMagic'}}],
                 dismantling: {shards: {poison: 14, hit: 45}}}""");

        fund();
        realm.post("/characters/a/grants", "{shards: %s}", listed.at("/enchantments/0/shards"));
        realm.post("/characters/a/enchantments", "{itemId: '%s', attribute: 'prefix'}", sword)
                .has("{stack: {item: %s}}", listed.at("/enchantments/0/result"));
        assertThat(realm.get("/characters/a/bag").at("/shards")).isEmpty();
        realm.post(FORGE, "{itemId: '%s'}", sword)
                .has("{gold: %s, materials: %s}", listed.at("/forge/0/gold"), listed.at("/forge/0/materials"));
    }

    @Test
    void onlyWhatTheRulesAllowIsListed() {
        String bow = realm.grant("a", "{base: 'longBow', quality: 'flawless', prefix: {key: 'sharp'}}", 1);
        realm.with("Accept-Language", "fr")
                .get("/items/" + bow + "/crafting-options")
                .has("""
                {enchantments: [], forge: [
                  {property: 'piercing', result: {name: 'Arc Long Parfait Perforant de Tranchant'}}, {property: 'supple'}]}""");
        realm.get("/items/smallHealthPotion/crafting-options").has("{forge: [], enchantments: [], dismantling: null}");
        realm.get("/items/longSword/crafting-options").has("{forge: []}");
        realm.get("/items/longSword~0/crafting-options").refused(422, "invalidItem");
    }

    @Test
    void onlyWeaponsBowsAndBreastplatesAreForged() {
        fund();
        realm.refuses(422, "againstRules", FORGE, "{itemId: '%s'}", realm.grant("a", "{base: 'chainHauberk'}", 1));
        realm.refuses(422, "againstRules", FORGE, "{itemId: '%s'}", realm.grant("a", "{base: 'tusk'}", 1));
        forge("{itemId: '%s'}", realm.grant("a", "{base: 'ironBreastplate'}", 1))
                .has("{items: [{item: {absorptionBonus: 2, damageBonus: 0}}]}");
    }

    @Test
    void shardsFromOnePieceRaiseAnotherAndItsRarityFollows() {
        String kept = realm.grant("a", "{base: 'longSword', prefix: {key: 'poison', roll: 8}}", 1);
        String scrap =
                realm.grant("a", "{base: 'dagger', prefix: {key: 'poison', roll: 13}, stat: {key: 'hit', roll: 2}}", 1);
        realm.refuses(
                409, "insufficientFunds", "/characters/a/enchantments", "{itemId: '%s', attribute: 'prefix'}", kept);
        realm.refuses(422, "againstRules", "/characters/a/enchantments", "{itemId: '%s', attribute: 'prefix'}", scrap);
        realm.post("/characters/a/dismantlings", "{itemId: '%s'}", scrap)
                .has("{shards: {poison: 45, hit: 2}, materials: {iron: 1}}");
        realm.post("/characters/a/enchantments", "{itemId: '%s', attribute: 'prefix'}", kept)
                .has(
                        "{stack: {item: {rarity: 'epicMagic', prefix: {roll: 9}}}, shards: {poison: 32}, balances: {shards: {poison: 13}}}");

        realm.post("/characters/a/dismantlings", "{itemId: '%s', quantity: 3}", realm.grant("a", "{base: 'tusk'}", 3))
                .has("{materials: {bone: 6}}");
        realm.refuses(
                422,
                "againstRules",
                "/characters/a/dismantlings",
                "{itemId: '%s'}",
                realm.grant("a", "{base: 'slimeJelly'}", 1));
        realm.get("/characters/a/bag").has("{items: [{item: {contested: true}}, {itemId: 'slimeJelly'}]}");
        realm.assertBalanced();
    }

    @Test
    void aPieceWithARemovedKeyIsCraftedAtTodaysPrices() {
        fund();
        String sword = realm.grant("a", "{base: 'longSword', prefix: {key: 'poison'}}", 1);
        String mace = realm.grant("a", "{base: 'mace', quality: 'flawless', prefix: {key: 'poison'}}", 1);
        realm.publish("""
                {loot: {prefixes: {poison: null}, pools: {weapon: {prefixes: {poison: null}}}, properties: {balanced: null},
                        types: {weapon: {forgedProperties: ['runic']}}, qualities: {masterwork: {forge: {gold: 5000}}}}}""");
        realm.post(FORGE, "{itemId: '%s'}", sword)
                .has("{gold: 5000, result: {item: {name: 'Masterwork Long Sword of Poison'}}}");
        realm.refuses(422, "againstRules", FORGE, "{itemId: '%s', property: 'balanced'}", mace);
        realm.publish("{loot: {items: {slimeJelly: {type: 'ring'}}}}").has("{warnings: [{code: 'typeChanged'}]}");
    }
}
