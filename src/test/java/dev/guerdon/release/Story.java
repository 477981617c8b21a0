package dev.guerdon.release;

import static dev.guerdon.testing.Json.json;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestClock;
import dev.guerdon.testing.TestRealm;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * The game that a release's database holds, played through the API. {@link StoredDataIT} goes on with the game of
 * every release, so add to it and change nothing that is there.
 */
public final class Story {
    public static final String REALM = "avalon";
    public static final String KINGDOM = "/kingdoms/north";
    static final String RULESET = "avalon@2";

    private final Client admin;
    private final TestClock clock;
    private final TestRealm realm;
    private final ObjectNode keys = JsonNodeFactory.instance.objectNode();
    private final Script script;
    private final BazaarStory bazaar;

    public Story(Service service, TestClock clock) {
        this.admin = service.admin();
        this.clock = clock;
        this.realm = new TestRealm(REALM, admin);
        this.script = new Script(admin, REALM);
        this.bazaar = new BazaarStory(admin, keys);
    }

    /** Secrets, by the name of their key. */
    JsonNode keys() {
        return keys;
    }

    /** Those that are recent enough to be retried. */
    List<Exchange> commands() {
        return Stream.concat(script.commands().stream(), bazaar.script.commands().stream())
                .toList();
    }

    /** Asks for all that the story has stored. */
    public List<Exchange> reads() {
        return Stream.concat(script.reads().stream(), bazaar.script.reads().stream())
                .toList();
    }

    public void play() {
        publishRules();
        foundRealms();
        makeKeys();
        letAMonthPass();
        craft();
        hunt();
        reign();
        bazaar.play();
        admin.with("If-Match", "*").post("/v1/rulesets/avalon/versions", """
                        {note: 'Poison is withdrawn', overrides: {loot: {prefixes: {poison: null},
                         pools: {weapon: {prefixes: {poison: null}}}}}}""").has("{ruleset: '%s'}", RULESET);
        script.readAt("/v1/rulesets/" + RULESET);
        script.read("/items/ironOre/crafting-options");
        script.read("/characters", "/events", "/ledger?limit=1000", "/characters/bo/history");
        for (String character : List.of("ada", "bo", "zo%C3%A9")) {
            Stream.of("", "/bag", "/auto-pickup", "/loot-list", "/mail", "/forge-orders")
                    .forEach(part -> script.read("/characters/" + character + part));
        }
    }

    /** One more command, for the recorder to catch with its event unnumbered and its entries past the checkpoint. */
    void lastBlow() {
        script.command("/xp-awards", "{action: 'attack', actor: 'bo', target: {level: 3, race: 'imp', dies: true}}");
    }

    private void publishRules() {
        admin.post(
                        "/v1/rulesets",
                        "{name: 'avalon', overrides: %s}",
                        TestRealm.dropping("item: 'tusk'", "item: 'copperRing', guaranteed: true"))
                .is(201);
        admin.post("/v1/rulesets", "{name: 'duel', public: true, overrides: {loot: null, bounties: null}}")
                .is(201);
        Client publisher = admin.with("If-Match", "*");
        publisher
                .post("/v1/rulesets/duel/versions", "{overrides: {xp: {deathLoss: 20}}, note: 'Défaite adoucie'}")
                .is(201);
        publisher
                .post("/v1/rulesets/duel/versions", "{from: 'duel@1', note: 'Roll back'}")
                .is(201);
        Stream.of("", "/duel", "/duel@2", "/duel/versions", "/avalon/versions", "/duel@2/diff?from=duel@1")
                .forEach(path -> script.readAt("/v1/rulesets" + path));
    }

    private void foundRealms() {
        admin.put("/v1/realms/arena", "{ruleset: 'duel@2', sandbox: true}").is(200);
        admin.put("/v1/realms/outpost", "{externalBag: true}").is(200);
        TestRealm outpost = new TestRealm("outpost", admin);
        outpost.put("/characters/cy", "{level: 2, race: 'human'}").is(200);
        outpost.post("/characters/cy/grants", "{gold: 7, items: [{item: {base: 'dagger'}}], freeSlots: 1}")
                .is(200);
        realm.put("", "{ruleset: 'default'}").is(200);
        realm.put("", "{ruleset: 'avalon'}").is(200);
        realm.put("/characters/ada", "{level: 3, race: 'human', camp: 'humans', maxActionPoints: 2}")
                .is(200);
        realm.put("/characters/bo", "{level: 4, race: 'angel'}").is(200);
        realm.put("/characters/zo%C3%A9", "{level: 9, race: 'imp'}").is(200);
        script.readAt("/v1/realms", "/v1/realms/outpost/ledger");
        script.read("");
    }

    private void makeKeys() {
        makeKey("admin", "role: 'admin'");
        makeKey("designer", "role: 'designer'");
        makeKey("game", "role: 'game', realm: 'avalon'");
        admin.delete("/v1/keys/" + makeKey("revoked", "role: 'designer'")).is(200);
        script.readAt("/v1/keys");
    }

    @CanIgnoreReturnValue
    private long makeKey(String name, String fields) {
        Answer key = admin.post("/v1/keys", "{name: '%s', %s}", name, fields).is(201);
        keys.put(name, key.text("/key"));
        return key.number("/id");
    }

    /** So that the ledger spans two partitions, and the feed has lost its start. */
    private void letAMonthPass() {
        realm.post("/xp-awards", "{action: 'turn', actor: 'ada'}").is(200);
        clock.advance(Duration.ofDays(31));
        await().untilAsserted(() -> realm.get("/events?after=0").refused(410, "cursorPruned"));
    }

    private void craft() {
        Answer granted = script.command("/characters/ada/grants", """
                {gold: 5000, materials: {iron: 30, coal: 12}, items: [
                 {item: {base: 'longSword'}},
                 {item: {base: 'longSword', quality: 'masterwork', prefix: {key: 'poison', roll: 8}, upgrade: 1}},
                 {item: {base: 'dagger', prefix: {key: 'poison', roll: 13}, stat: {key: 'hit', roll: 2}}}]}""");
        script.command("/characters/ada/dismantlings", "{itemId: '%s'}", granted.text("/items/2/itemId"));
        script.command(
                "/characters/ada/enchantments", "{itemId: '%s', attribute: 'prefix'}", granted.text("/items/1/itemId"));
        script.command("/characters/ada/forge-orders", "{itemId: '%s'}", granted.text("/items/0/itemId"));
        script.command("/characters/ada/transfers", "{to: 'zoé', gold: 40}");
        script.command("/characters/zo%C3%A9/loot-list/deposits", "{item: {base: 'tusk'}, quantity: 203}");
        script.read("/ledger?equipment=" + granted.text("/items/1/itemId"));
    }

    private void hunt() {
        realm.put("/characters/bo/bag", "{slots: 12}").is(200);
        realm.put("/characters/bo/auto-pickup", "{enabled: true}").is(200);
        realm.put("/parties/wolves", "{members: ['ada', 'bo']}").is(200);
        realm.put("/parties/turns", "{members: ['ada', 'bo'], mode: 'roundRobin'}")
                .is(200);
        script.command("/kills", "{monster: 'dummy', killer: 'bo', party: 'turns', near: ['ada'], gold: 5}");
        String ended = voteOf("{monster: 'dummy', killer: 'bo', party: 'wolves', near: ['ada'], killId: 'first'}");
        script.command(ended + "/ballots", "{character: 'ada', choice: 'need'}");
        script.command(ended + "/ballots", "{character: 'bo', choice: 'need'}");
        String open = voteOf("{monster: 'dummy', killer: 'ada', party: 'wolves', near: ['bo']}");
        script.command(open + "/ballots", "{character: 'bo', choice: 'need'}");
        script.read("/parties/wolves", "/parties/turns", "/kills/first", "/votes", ended, open, "/ground");
    }

    private String voteOf(String kill) {
        return "/votes/" + script.command("/kills", kill).text("/drops/1/vote");
    }

    /** Leaves bounty 1 completed, 2 cancelled, 3 half watched and 4 mustering. */
    private void reign() {
        realm.put(KINGDOM, """
                {map: {width: 70, height: 40}, castle: {x: 10, y: 10}, treasury: 3000,
                 heroes: [{id: 'a', level: 1, position: {x: 10, y: 10}}],
                 things: [{id: 'keep', kind: 'stronghold', size: 11, position: {x: 60, y: 10}}]}""").is(200);
        script.command(KINGDOM + "/bounties", "{type: 'explore', position: {x: 20, y: 10}, reward: 200}");
        script.command(KINGDOM + "/bounties/1/raises", "{amount: 100}");
        tick("{tick: 1, areas: [{x: 40, y: 30, width: 9, height: 3, walkable: false}]}");
        tick("{tick: 9, heroes: [{id: 'a', position: {x: 20, y: 10}}]}");
        script.command(KINGDOM + "/bounties", "{type: 'explore', position: {x: 5, y: 35}}");
        script.command(KINGDOM + "/bounties/2/cancellation", "{}");
        tick(
                "{tick: 10, heroes: [{id: 'a', position: {x: 10, y: 10}, earned: 9}, {id: 'b', level: 1, position: {x: 33, y: 10}}]}");
        script.command(KINGDOM + "/bounties", "{type: 'defend', target: 'castle'}");
        script.command(KINGDOM + "/bounties", "{type: 'kill', target: 'keep'}");
        tick("{tick: 41}");
        realm.get(KINGDOM + "/bounties").has("{items: [{ticksDone: 30}, {muster: {gathered: ['b']}}]}");
        script.read("/kingdoms");
        Stream.of(
                        "",
                        "/map",
                        "/world",
                        "/orders",
                        "/export",
                        "/bounties",
                        "/bounties/1",
                        "/bounties/2",
                        "/bounties/3",
                        "/bounties/4/cancellation",
                        "/bounty-preview?type=kill&x=60&y=10")
                .forEach(part -> script.read(KINGDOM + part));
    }

    private void tick(String report) {
        script.send(KINGDOM + "/ticks", null, json("{ticks: [" + report + "]}"));
    }
}
