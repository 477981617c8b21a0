package dev.guerdon.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A new realm with the characters a, b, c and so on, level 5 angels all, called with its own game key. */
public record TestRealm(String id, Client game) {
    private static final AtomicInteger MADE = new AtomicInteger();

    /** The monster {@code dummy} drops what the entries say, each for certain, and no gold. */
    public static String dropping(String... entries) {
        String rows = IntStream.range(0, entries.length)
                .mapToObj(i -> "e" + (100 + i) + ": {chancePercent: 100, " + entries[i] + "}")
                .collect(Collectors.joining(", "));
        return "{loot: {monsters: {dummy: {name: {en: 'Dummy', fr: 'Mannequin'}, tier: 1, minGold: 0, maxGold: 0, table: 'dummy'}},"
                + " tables: {dummy: {pick: 'each', entries: {" + rows + "}}}}}";
    }

    public static TestRealm of(int characters, String overrides) {
        return on(Shared.FIRST, characters, overrides, false);
    }

    /** It has a private ruleset of the same name. */
    public static TestRealm on(Service service, int characters, String overrides, boolean externalBag) {
        return on(service.anyone(), characters, overrides, externalBag);
    }

    /** With a ruleset that has nothing but this loot section, and characters that have no race or level. */
    public static TestRealm withLoot(String loot, int characters, boolean externalBag) {
        return create(Shared.anyone(), characters, "rules: {loot: " + loot + "}", "externalBag: " + externalBag, "{}");
    }

    /** With these whole rules, and characters that have no race or level. */
    public static TestRealm withRules(String rules, int characters) {
        return create(Shared.anyone(), characters, "rules: " + rules, "externalBag: false", "{}");
    }

    /** A sandbox with the characters a and b. */
    public static TestRealm sandbox(Service service, String overrides) {
        return create(service.anyone(), 2, overrides, "sandbox: true");
    }

    static TestRealm on(Client anyone, int characters, String overrides, boolean externalBag) {
        return create(anyone, characters, overrides, "externalBag: " + externalBag);
    }

    private static TestRealm create(Client anyone, int characters, String overrides, String setting) {
        return create(anyone, characters, "overrides: " + overrides, setting, "{level: 5, race: 'angel'}");
    }

    private static TestRealm create(Client anyone, int characters, String rules, String setting, String profile) {
        Client admin = anyone.withKey(Service.ADMIN_KEY);
        String id = "realm-" + MADE.incrementAndGet();
        admin.post("/v1/rulesets", "{name: '%s', %s}", id, rules).is(201);
        admin.put("/v1/realms/" + id, "{ruleset: '%s', %s}", id, setting).is(200);
        TestRealm realm = new TestRealm(
                id,
                anyone.withKey(admin.post("/v1/keys", "{name: 'game', role: 'game', realm: '%s'}", id)
                        .text("/key")));
        IntStream.range(0, characters)
                .forEach(i -> realm.put("/characters/" + name(i), profile).is(200));
        return realm;
    }

    public static String name(int character) {
        return character < 26 ? Character.toString('a' + character) : "z" + character;
    }

    public TestRealm via(Service service) {
        return new TestRealm(id, new Client(service.port(), game.headers()));
    }

    public TestRealm with(String header, String value) {
        return new TestRealm(id, game.with(header, value));
    }

    public Answer get(String path) {
        return game.get("/v1/realms/" + id + path);
    }

    @CanIgnoreReturnValue
    public Answer put(String path, String body, Object... holes) {
        return game.put("/v1/realms/" + id + path, body, holes);
    }

    /** With a new idempotency key, unless one has been set. */
    @CanIgnoreReturnValue
    public Answer post(String path, String body, Object... holes) {
        Client client = game.headers().containsKey("Idempotency-Key")
                ? game
                : game.with("Idempotency-Key", UUID.randomUUID().toString());
        return client.post("/v1/realms/" + id + path, body, holes);
    }

    /** Returns the itemId. */
    @CanIgnoreReturnValue
    public String grant(String character, String item, int quantity) {
        return post("/characters/" + character + "/grants", "{items: [{item: %s, quantity: %d}]}", item, quantity)
                .is(200)
                .text("/items/0/itemId");
    }

    /** Returns the transaction's id. */
    @CanIgnoreReturnValue
    public String transact(String steps, Object... holes) {
        return post("/transactions", "{steps: " + steps + "}", holes).is(200).text("/id");
    }

    /** The same realm, called with a token for one character. */
    public TestRealm asPlayer(String character) {
        return with(
                "Authorization",
                "Bearer "
                        + post("/characters/" + character + "/tokens", "{}")
                                .is(200)
                                .text("/token"));
    }

    /** The same realm, called with a new key of its own. */
    public TestRealm asNewKey(String name, String role) {
        Answer key = game.withKey(Service.ADMIN_KEY)
                .post("/v1/keys", "{name: '%s', role: '%s', realm: '%s'}", name, role, id);
        return with("Authorization", "Bearer " + key.is(201).text("/key"));
    }

    /** Has a and b kill the monster {@code dummy}, whose first drop must be contested. Returns the vote's path. */
    public String openVote() {
        put("/parties/pair", "{members: ['a', 'b']}").is(200);
        return "/votes/"
                + post("/kills", "{monster: 'dummy', killer: 'a', party: 'pair', near: ['b']}")
                        .text("/drops/0/vote");
    }

    /** Gives a a sword and the price of its next quality, and leaves it at the forge. Returns the order's path. */
    public String placeForgeOrder() {
        String orders = "/characters/a/forge-orders";
        post("/characters/a/grants", "{gold: 2000, materials: {iron: 10, coal: 5}}")
                .is(200);
        return orders + "/"
                + post(orders, "{itemId: '%s'}", grant("a", "{base: 'longSword'}", 1))
                        .text("/id");
    }

    @CanIgnoreReturnValue
    public Answer publish(String overrides) {
        return game.withKey(Service.ADMIN_KEY)
                .with("If-Match", "*")
                .post("/v1/rulesets/" + id + "/versions", "{overrides: %s}", overrides)
                .is(201);
    }

    /** The data of each event of this type. */
    public List<JsonNode> events(String type) {
        return get("/events?limit=1000")
                .at("/items")
                .valueStream()
                .filter(event -> event.get("type").asText().equals(type))
                .map(event -> event.get("data"))
                .toList();
    }

    /** Checks that the command is refused, and that no table of any realm has changed. */
    @CanIgnoreReturnValue
    public Answer refuses(int status, String code, String path, String body, Object... holes) {
        Shared.awaitIdle();
        List<String> before = everyRow();
        Answer refusal = post(path, body, holes).refused(status, code);
        assertThat(everyRow()).isEqualTo(before);
        return refusal;
    }

    private List<String> everyRow() {
        try {
            String union = Shared.DATABASE
                    .sql(
                            "select table_name from information_schema.columns where column_name = 'realm' and table_schema = 'public'")
                    .stream()
                    .map(table -> "select t::text from " + table + " t where realm = '" + id + "'")
                    .collect(Collectors.joining(" union all "));
            return Shared.DATABASE.sql(union + " order by 1");
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    public void assertBalanced() {
        get("/audit").has("{balanced: true, differences: []}");
        get("/audit?full=true").has("{balanced: true}");
    }
}
