package dev.guerdon.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.TestRealm;
import java.util.stream.Stream;

/** The part of the {@link Story} that uses what release 1.1.0 added, in a game that has rules of its own. */
final class BazaarStory {
    static final String REALM = "bazaar";
    static final String RULESET = "bazaar@2";
    private static final String RULES = """
            loot:
              currencies: {gems: {name: {en: Gems, de: Edelsteine}}}
              rarities: {mythic: {name: {en: Mythic}, rank: 9, colour: '#ff00aa'}}
              items:
                dart: {name: {en: Dart, pt-BR: Dardo}, stack: 999, data: {icon: dart.png}}
                sword: {name: {en: Sword}, equipment: true}
                comet: {name: {en: Comet}, rarity: mythic, tradeable: false}
              monsters: {ogre: {name: {en: Ogre}, minGold: 10, table: ogre, values: {xp: 80}}}
              tables:
                ogre:
                  pick: each
                  published: true
                  entries:
                    comet: {item: comet, chance: 1/1000000000000, pity: {certainAt: 4}, otherwise: rubble}
                    gems: {currency: gems, chance: 1/1, scale: partySize >= 1}
                rubble: {pick: one, entries: {dart: {item: dart, weight: 1, min: 20}}}
              offers:
                darts: {cost: {currencies: {gems: 1}}, reward: {items: {dart: 100}}, forPlayers: true}
                starterPack: {reward: {table: rubble, gold: 5}, limit: {count: 1, per: ever}}
            progression:
              lookups: {bonus: {'1': 100, '5': 140}}
              tracks: {hero: {maxLevel: 50, step: 100 * level, rewards: {'2': {gold: 500}}}}
              awards:
                hunting: {track: hero, onKill: true, steps: [{name: amount, formula: 'monster.xp * lookup("bonus", level) / 100'}]}
                quest: {track: hero, inputs: {difficulty: 1}, steps: [{name: amount, formula: 5 * difficulty^2}]}
            """;

    final Script script;
    private final Client admin;
    private final TestRealm realm;
    private final ObjectNode keys;

    BazaarStory(Client admin, ObjectNode keys) {
        this.admin = admin;
        this.keys = keys;
        this.realm = new TestRealm(REALM, admin);
        this.script = new Script(admin, REALM);
    }

    void play() {
        admin.send("POST", "/v1/rulesets/bazaar/import", "application/yaml", RULES.getBytes(UTF_8))
                .is(200);
        admin.put("/v1/rulesets/bazaar/protection", "{onlyAdminsPublish: true}").is(200);
        realm.put("", "{ruleset: 'bazaar'}").is(200);
        script.command("/characters", """
                {reason: 'migration', characters: [{id: 'ada', gold: 200, currencies: {gems: 3}, tracks: {hero: 10}},
                  {id: 'bo', items: [{item: {base: 'sword'}, itemId: 'sword~88412'}]}]}""");
        eraseATrader();
        trade();
        hunt();
        admin.with("If-Match", "*").post("/v1/rulesets/bazaar/versions", """
                {note: 'Darts become arrows', overrides: {loot: {items: {dart: null, arrow: {name: {en: 'Arrow'}, stack: 999, aliases: ['dart']}},
                  tables: {rubble: {entries: {dart: {item: 'arrow'}}}}, offers: {darts: {reward: {items: {dart: null, arrow: 100}}}}}}}""").has("{ruleset: '%s'}", RULESET);

        keys.put(
                "support",
                admin.post("/v1/keys", "{name: 'support', role: 'support', realm: 'bazaar'}")
                        .is(201)
                        .text("/key"));
        keys.put(
                "player",
                realm.post("/characters/ada/tokens", "{seconds: 3600}").is(200).text("/token"));
        script.readAt("/v1/rulesets/" + RULESET, "/v1/rulesets/bazaar/odds/ogre");
        script.read(
                "/characters",
                "/events",
                "/ledger?limit=1000",
                "/holdings",
                "/economy?by=reason",
                "/modifiers",
                "/modifiers/potion");
        Stream.of("/bag", "/offers", "/pity", "/export").forEach(part -> script.read("/characters/ada" + part));
    }

    /** Its commands are not noted, since the erasure changes their answers. */
    private void eraseATrader() {
        realm.put("/characters/leaver", "{}").is(200);
        realm.transact("[{from: 'ada', to: 'leaver', gold: 7}]");
        realm.post("/characters/leaver/erasure", "{reason: 'playerRequest'}").is(200);
        await().untilAsserted(() -> realm.put("/characters/leaver", "{}").is(200));
    }

    /** Leaves one transaction that stands, and one that is reversed. */
    private void trade() {
        script.command("/transactions", """
                {id: 'trade-7', reason: 'trade', steps: [{from: 'bo', to: 'ada', items: [{itemId: 'sword~88412'}]}, {from: 'ada', to: 'bo', gold: 120}]}""");
        String mistake = "/transactions/"
                + script.command("/transactions", "{steps: [{to: 'bo', currencies: {gems: 900}}]}")
                        .text("/id");
        script.command(mistake + "/reversal", "{reason: 'mistake'}");
        script.command("/characters/ada/purchases", "{offer: 'darts', maxCost: {currencies: {gems: 1}}}");
        script.command("/characters/ada/purchases", "{offer: 'starterPack'}");
        script.read("/transactions/trade-7", "/transactions/trade-7/reversal", mistake);
    }

    /** Leaves Ada on level 3, with two of the four tries that make a comet certain. */
    private void hunt() {
        realm.put("/characters/ada/auto-pickup", "{enabled: true}").is(200);
        realm.put("/modifiers/festival", "{goldPercent: 150}").is(200);
        realm.put("/modifiers/potion", "{characters: ['ada'], xpPercent: 200, until: '2100-01-01'}")
                .is(200);
        script.command("/kills", "{monster: 'ogre', killer: 'ada', killId: 'first'}")
                .has("{levelsReached: [{level: 2}]}");
        script.command("/kills", "{monster: 'ogre', killer: 'ada'}");
        script.command("/characters/ada/awards", "{award: 'quest', inputs: {difficulty: 2}}")
                .has("{level: 3}");
        script.read("/kills/first");
    }
}
