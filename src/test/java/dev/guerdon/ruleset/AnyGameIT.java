package dev.guerdon.ruleset;

import static dev.guerdon.testing.Json.json;
import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Bestiary;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.SmallGame;
import dev.guerdon.testing.TestRealm;
import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rulesets that are nothing like the default one, on the stateless routes. */
class AnyGameIT {
    private static final String GAME = publish();

    private static String publish() {
        String name = Shared.newName();
        admin().post("/v1/rulesets", "{name: '%s', public: true, rules: {loot: %s}}", name, SmallGame.LOOT)
                .is(201);
        return name;
    }

    private static Answer ask(String route, String question, Object... holes) {
        return anyone().post("/v1/" + route, "{ruleset: '" + GAME + "', " + question + "}", holes);
    }

    private static Answer validate(String loot) {
        return anyone().post("/v1/rulesets/" + GAME + "/validation", "{overrides: {loot: %s}}", loot);
    }

    @Test
    void aRulesetComesBackAsItWasSent() {
        assertThat(anyone().get("/v1/rulesets/" + GAME).at("/rules/loot")).isEqualTo(json(SmallGame.LOOT));
        admin().post("/v1/rulesets", "{name: '%s', rules: {loot: {}}}", Shared.newName())
                .has("{rules: {loot: {items: null}}}");
    }

    @Test
    void aRowInTheFirstReleasesFormStillGetsItsDefaults() {
        String rules =
                "{loot: {types: {t: {}}, items: {i: {name: {en: 'I', fr: 'I'}, type: 't'}}, tables: {t: {pick: 'one', entries: {e: {weight: 1}}}}}}";

        admin().post("/v1/rulesets", "{name: '%s', rules: %s}", Shared.newName(), rules)
                .has("""
                {rules: {loot: {types: {t: {mined: false}}, items: {i: {feminine: false, guaranteed: false, requirement: 0, stack: null}},
                                tables: {t: {entries: {e: {min: 1}}}}}}}""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de-AT             | en: 'E', de: 'D', fr: 'F'              | D
            pt                | en: 'E', 'pt-BR': 'P'                  | P
            zh-TW             | 'zh-Hans': 'S', 'zh-Hant': 'T', en: 'E' | T
            ko, ja;q=0.5      | de: 'D', en: 'E', ja: 'J'              | J
            fr                | de: 'D', en: 'E'                       | E
            fr                | ja: 'J', de: 'D'                       | D
            ;;nonsense        | de: 'D', en: 'E'                       | E
            """, quoteCharacter = '`')
    void aNameIsInTheNearestLanguageThenEnglishThenTheFirst(String header, String name, String expected) {
        anyone().with("Accept-Language", header)
                .post(
                        "/v1/loot/appraise",
                        "{ruleset: '%s', item: {base: 'x'}, overrides: {loot: {items: {x: {name: {%s}}}}}}",
                        GAME,
                        name)
                .has("{name: '%s'}", expected);
    }

    @Test
    void aSearchIgnoresCaseAndAccentsInAnyScript() {
        TestRealm realm = TestRealm.withLoot(
                "{items: {x: {name: {de: 'Großer Bär', el: 'Ξίφος', ru: 'Ёж', tr: 'Kılıç'}}}}", 1, false);
        realm.post("/characters/a/loot-list/deposits", "{item: {base: 'x'}}").is(200);

        for (String search : List.of("GROSSER BAR", "ΞΙΦΟΣ", "еж", "KILIC", "other")) {
            realm.get("/characters/a/loot-list?search=" + URLEncoder.encode(search, UTF_8))
                    .has("{totalRows: %d}", search.equals("other") ? 0 : 1);
        }
    }

    @Test
    void oddsAreExactForAMonsterOrATable() {
        String odds =
                "gold: 7.5, currencies: {gems: 0.001953125}, items: {arrow: {chance: 0.2734375, perKill: 478.515625}}";

        ask("loot/odds", "monster: 'golem'").has("{monster: 'golem', table: null, %s}", odds);
        ask("loot/odds", "table: 'golem'").has("{monster: 'none', table: 'golem', %s}", odds);
        ask("loot/odds", "table: 'golem', monster: 'golem'").refused(400, "invalidRequest", "/table");
        ask("loot/odds", "table: 'golm'").refused(422, "againstRules", "/table");
        assertThat(ask(
                                "loot/odds",
                                "table: 'golem', overrides: {loot: {tables: {golem: {entries: {arrows: {chance: '1/1000000000000', max: 2147483647}}}}}}")
                        .at("/items/arrow/chance")
                        .asDouble())
                .isEqualTo(1e-12);
    }

    @Test
    void samplesOfATableAgreeWithItsOddsAndMerge() {
        String question = """
                table: 'golem', seed: '5', party: {members: ['a', 'b']}, compareTo: {ruleset: '%s'}, firstKill: %d, kills: %d,
                overrides: {loot: {tables: {golem: {entries: {gems: {chance: '1/4'}}}}}}""";
        Answer whole = ask("simulate/loot", question, GAME, 0, 40_000)
                .has("{comparison: {differenceIntervals: {currencies: {gems: {exact: 0.248046875}}}}}");

        assertThat(whole.at("/currencies/gems/mean").asDouble()).isBetween(0.24, 0.26);
        assertThat(whole.at("/gold/mean").asDouble()).isBetween(7.3, 7.7);
        assertThat(whole.number("/members/0/currencies/gems") + whole.number("/members/1/currencies/gems"))
                .isEqualTo(whole.number("/currencies/gems/total"));
        assertThat(anyone().post(
                                "/v1/simulate/loot/merge",
                                "{parts: [%s, %s]}",
                                ask("simulate/loot", question, GAME, 0, 10_000).body(),
                                ask("simulate/loot", question, GAME, 10_000, 30_000)
                                        .body())
                        .body())
                .isEqualTo(whole.body());
    }

    @Test
    void aGamesOwnRaritiesAreOrderedByRank() {
        String draft = """
                table: 'golem', wanted: {minRarity: '%s'}, overrides: {loot: {rarities: {junk: {name: {en: 'Junk'}, rank: -1}},
                  items: {arrow: {rarity: 'junk'}}, tables: {golem: {entries: {sword: {item: 'sword', chance: '1/8'}}}}}}""";

        Answer odds = ask("loot/odds", draft, "legendary").has("{wanted: {chance: 0.125}, rarities: {relic: 0.125}}");

        assertThat(odds.at("/rarities").fieldNames())
                .toIterable()
                .containsExactly("junk", "common", "magic", "rareMagic", "epicMagic", "unique", "legendary", "relic");
        ask("loot/odds", draft, "junk").has("{wanted: {perKill: 478.640625}}");
    }

    @Test
    void anItemsDataIsReturnedAndLimited() {
        ask("loot/appraise", "item: {base: 'woodenArrow'}").has("{base: 'arrow', data: {price: 1}}");

        String data = "{items: {sword: {data: {t: '%s'}}}}";
        validate(data.formatted("é".repeat(1020))).has("{valid: true}");
        validate(data.formatted("é".repeat(1020) + "x"))
                .has("{errors: [{pointer: '/overrides/loot/items/sword/data'}]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tables: {golem: {entries: {gems: {chance: '3/2'}}}}                | /tables/golem/entries/gems/chance
            tables: {golem: {entries: {gems: {chance: '0/2'}}}}                | /tables/golem/entries/gems/chance
            tables: {golem: {entries: {gems: {chance: '1/0'}}}}                | /tables/golem/entries/gems/chance
            tables: {golem: {entries: {gems: {chance: '0.5'}}}}                | /tables/golem/entries/gems/chance
            tables: {golem: {entries: {gems: {chance: '1/1000000000001'}}}}    | /tables/golem/entries/gems/chance
            tables: {golem: {entries: {gems: {chancePercent: 1}}}}             | /tables/golem/entries/gems/chance
            tables: {golem: {entries: {gems: {item: 'arrow'}}}}                | /tables/golem/entries/gems/currency
            currencies: {gems: null}                                           | /tables/golem/entries/gems/currency
            items: {sword: {stack: 2}}                                         | /items/sword/stack
            items: {sword: {aliases: ['arrow']}}                               | /items/sword/aliases/0
            items: {sword: {aliases: ['woodenArrow']}}                         | /items/sword/aliases/0
            items: {woodenArrow: {name: {en: 'W'}}}                            | /items/arrow/aliases/0
            items: {sword: {name: {en: null}}}                                 | /items/sword/name
            items: {sword: {name: {German: 'Schwert'}}}                        | /items/sword/name/German
            rarities: {relic: {rank: null}}                                    | /rarities/relic/rank
            rarities: null                                                     | /items/sword/rarity
            monsters: {golem: {values: {level: 'high'}}}                       | /monsters/golem/values/level
            """)
    void aFaultIsNamedAtItsPlace(String loot, String pointer) {
        validate("{" + loot + "}").has("{errors: [{pointer: '/overrides/loot%s'}]}", pointer);
    }

    @Test
    void repeatedFaultsAreCountedPastThoseThatAreListed() {
        ObjectNode rules = Bestiary.of(8000, 0, 0, 0);
        rules.at("/loot/items").forEach(item -> ((ObjectNode) item).remove("name"));

        Answer refused = admin().post("/v1/rulesets", "{name: 'nameless', rules: %s}", rules)
                .refused(422, "invalidRuleset");

        assertThat(refused.at("/errors")).hasSize(1000);
        assertThat(refused.text("/detail")).endsWith("8,000 items lack \"Name\".");
        assertThat(refused.text("/groups/0/pointer")).isEqualTo("/loot/items/*/name");
        admin().get("/v1/rulesets/nameless").refused(404, "rulesetNotFound");
    }

    @Test
    void anImpactReportHasTotalsAndWarnsOfATenfoldChance() {
        String second =
                "monsters: {rat: {name: {en: 'Rat'}, table: 'rat'}}, tables: {rat: {pick: 'each', entries: {a: {currency: 'gems', chance: '1/2'}}}";

        ask(
                        "simulate/impact",
                        "compareTo: {ruleset: '%s', overrides: {loot: {%s}}}}, overrides: {loot: {%s, golem: {entries: {gems: {chance: '10/512'}}}}}}",
                        GAME,
                        second,
                        second)
                .has("""
                {loot: {changes: [{measure: 'currency', subject: ['golem', 'gems']}]},
                 lootTotals: {changes: [{measure: 'currencyTotal', subject: ['gems'], before: 0.501953125, after: 0.51953125}]},
                 warnings: [{code: 'chanceMovesTenfold', pointer: '/loot/tables/golem/entries/gems',
                             text: 'The chance of Gems in the table "Golem" goes from 1 in 512 to 1 in 51.2.'}]}""");
    }

    @Test
    void aChanceIsFollowedToItsEntrysNewKey() {
        assertThat(ask(
                                "simulate/impact",
                                "overrides: {loot: {tables: {golem: {entries: {gems: null, g: {currency: 'gems', chance: '1/51200'}}}}}}")
                        .text("/warnings/0/text"))
                .endsWith("from 1 in 512 to 1 in 51,200.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            chance: '1'                         | or 1/1 for always
            item: 'woodenArrow'                 | a former key of the item arrow
            item: 'arow'                        | perhaps meant as "arrow"
            item: 'sword', min: 5000, max: 5000 | can give 5000 pieces of equipment
            """)
    void aFaultOfAnEntrySaysWhatToDo(String fields, String words) {
        assertThat(validate("{tables: {golem: {entries: {arrows: {" + fields + "}}}}}")
                        .text("/errors/0/detail"))
                .contains(words);
    }

    @Test
    void everySpreadsheetRebuildsItAndHasOnlyTheColumnsThatItUses() {
        Client french = anyone().with("Accept-Language", "fr");
        byte[] workbook = french.post("/v1/exports", "{ruleset: '%s', labels: true}", GAME)
                .is(200)
                .response()
                .asByteArray();
        JsonNode overrides = anyone().send("POST", "/v1/imports", "application/octet-stream", workbook)
                .is(200)
                .at("/overrides");
        assertThat(admin().post("/v1/rulesets", "{name: '%s', rules: {}, overrides: %s}", Shared.newName(), overrides)
                        .is(201)
                        .at("/rules/loot"))
                .isEqualTo(json(SmallGame.LOOT));

        assertThat(ask("exports/dropEntries", "separator: 'comma'").text())
                .startsWith("\uFEFFdropTable,entry,item,currency,chance,chancePercent,min,max")
                .contains(",\"\"\"1/512\"\"\",");
        String items = "item;Name · de;data\narrow;Bolzen;\"{\"\"weight\"\": 2}\"\nsword;;\n";
        anyone().send("POST", "/v1/imports/items?replace=" + GAME, "text/csv", items.getBytes(UTF_8))
                .has("{overrides: {loot: {items: {arrow: {name: {de: 'Bolzen'}, data: {weight: 2}}}}}}");
        anyone().send(
                        "POST",
                        "/v1/imports/dropEntries",
                        "text/csv",
                        "dropTable,entry,chance,Chance (%)\ngolem,gems,1/512,\ngolem,coins,01-Feb,\n".getBytes(UTF_8))
                .refused(422, "invalidSpreadsheet", "/3/chance");
    }
}
