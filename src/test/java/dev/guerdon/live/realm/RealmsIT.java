package dev.guerdon.live.realm;

import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.net.URLEncoder;
import org.junit.jupiter.api.Test;

class RealmsIT {
    private final TestRealm realm = TestRealm.of(2, "{}");
    private final String path = "/v1/realms/" + realm.id();

    @Test
    void aRealmFollowsANameOrPinsAVersion() {
        realm.publish("{xp: {sources: {sprint: {actor: 9}}}}");
        realm.post("/xp-awards", "{action: 'sprint', actor: 'a'}").has("{ruleset: '%s@2', actor: {xp: 9}}", realm.id());
        admin().put(path, "{ruleset: '%s@1'}", realm.id()).is(200);
        realm.via(Shared.SECOND)
                .post("/xp-awards", "{action: 'sprint', actor: 'a'}")
                .has("{ruleset: '%s@1', actor: {xp: 4}}", realm.id());
        admin().put(path, "{ruleset: 'nowhere'}").refused(404, "rulesetNotFound");
        admin().put(path, "{externalBag: true}").refused(409, "realmSettingFixed", "/externalBag");
        realm.get("").has("{ruleset: '%s@1', rulesetInForce: '%1$s@1'}", realm.id());
    }

    @Test
    void aGameKeySeesItsRealmAndItsRulesetAndNoOther() {
        TestRealm other = TestRealm.of(1, "{}");
        realm.game().get("/v1/realms").has("{items: [{id: '%s'}]}", realm.id());
        realm.game().get("/v1/rulesets/" + realm.id()).is(200);
        realm.game().get("/v1/rulesets/" + other.id()).refused(403, "forbidden");
        realm.game().get("/v1/realms/" + other.id() + "/characters/a").refused(403, "forbidden");
        realm.game().get("/v1/realms/nowhere").refused(403, "forbidden");
        realm.put("", "{ruleset: '%s'}", other.id()).refused(403, "forbidden");

        String sword = other.grant("a", "{base: 'longSword'}", 1);
        realm.post("/characters/a/consumptions", "{items: [{itemId: '%s'}]}", sword)
                .refused(409, "itemNotHeld");
        realm.get("/ledger?equipment=" + sword).has("{items: []}");
    }

    @Test
    void aDesignerHasTheSandboxes() {
        Client designer = anyone().withKey(admin().post("/v1/keys", "{name: 'd', role: 'designer'}")
                .text("/key"));
        designer.put(path + "-box", "{}").has("{sandbox: true, ruleset: 'default'}");
        designer.put(path + "-box/characters/a", "{level: 1, race: 'imp'}").is(200);
        designer.put(path + "-live", "{sandbox: false}").refused(403, "forbidden");
        designer.put(path, "{sandbox: true}").refused(403, "forbidden");
        assertThat(designer.get("/v1/realms").each("/items", "/sandbox")).containsOnly("true");
        admin().get(path + "-live").refused(404, "realmNotFound");
    }

    @Test
    void anIdMayHoldAnythingAndUpdatingKeepsBalances() {
        String id = "é/ 'x';--%+\\";
        String url = "/characters/" + URLEncoder.encode(id, UTF_8).replace("+", "%20");
        assertThat(realm.put(url, "{level: 1, race: 'human', camp: 'humans'}").text("/id"))
                .isEqualTo(id);
        realm.post(url + "/grants", "{gold: 7, xp: 3}").is(200);
        realm.put(url, "{level: 2, race: 'imp'}").has("{level: 2, race: 'imp', camp: null, gold: 7, xp: 3}");
        assertThat(realm.get(url + "/history").each("/items", "/to/owner")).containsExactly(id, id);
        realm.put(url, "{level: 2, race: 'elf', camp: 'elves'}").refused(422, "againstRules", "/race", "/camp");

        Answer first = realm.get("/characters?limit=2").has("{items: [{id: 'a'}, {id: 'b'}]}");
        realm.get("/characters?cursor=" + first.text("/nextCursor")).has("{items: [{gold: 7}], nextCursor: null}");
        realm.get("/characters/nobody").refused(404, "characterNotFound");
    }

    @Test
    void racingCreationsOfOneCharacterAllSucceed() {
        assertThat(Together.run(
                        8,
                        i -> realm.put("/characters/twin", "{level: %d, race: 'imp'}", i + 1)
                                .status()))
                .containsOnly(200);
    }

    @Test
    void whatIsStoredOutlivesItsKeyAndPublishingWarnsOfThat() {
        String sword = realm.grant("a", "{base: 'sabre', prefix: {key: 'light', roll: 2}}", 1);
        realm.put("/characters/a", "{level: 5, race: 'human', camp: 'humans'}");
        realm.publish("{xp: {races: {human: {birthActionPoints: 2}}}, loot: {items: {sabre: {name: {en: 'Cutlass'}}}}}")
                .has("{warnings: []}");
        Answer removal = realm.publish(
                "{xp: {races: {human: null}, camps: {humans: null}}, loot: {items: {sabre: null}, tables: {soldierGear: {entries: {sabre: null}}}}}");
        assertThat(removal.each("/warnings", "/pointer"))
                .containsExactly("/xp/races/human", "/xp/camps/humans", "/loot/items/sabre");

        realm.get("/characters/a/bag")
                .has("{items: [{item: {name: 'Cutlass of Lightness', ruleset: '%s@2'}}]}", realm.id());
        realm.post("/xp-awards", "{action: 'sprint', actor: 'a', plane: 'earth'}")
                .has("{ruleset: '%s@3', actor: {xp: 4}}", realm.id());
        realm.put("/characters/a", "{level: 6, race: 'human', camp: 'humans'}").is(200);
        realm.post("/characters/a/grants", "{items: [{item: {base: 'sabre'}}]}")
                .refused(422, "invalidItem", "/items/0/item/base");

        admin().put(
                        path,
                        "{ruleset: '%s'}",
                        Shared.newRuleset(
                                "{loot: {items: {sabre: null}, tables: {soldierGear: {entries: {sabre: null}}}}}"))
                .is(200);
        realm.post("/characters/a/dismantlings", "{itemId: '%s'}", sword)
                .has("{stack: {item: {name: 'Cutlass of Lightness'}}, shards: {light: 2}}");
    }

    @Test
    void aRulesetWithoutASectionRefusesOnlyItsRoutes() {
        realm.publish("{loot: null}");
        realm.post("/kills", "{monster: 'slime', killer: 'a'}").refused(422, "sectionMissing");
        realm.post("/characters/a/grants", "{gold: 5}").has("{balances: {gold: 5}}");
        realm.publish("{xp: null}");
        realm.post("/xp-awards", "{action: 'sprint', actor: 'a'}").refused(422, "sectionMissing");
        realm.put("/characters/c", "{level: 1, race: 'anything'}").is(200);
    }
}
