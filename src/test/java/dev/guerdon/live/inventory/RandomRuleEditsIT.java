package dev.guerdon.live.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Puts items in every place and publishes random edits, several times over. No edit may change an item, and in the end
 * every item must reach a bag, change hands and be spent. The seed fixes the edits and the grants, but not the rolls of
 * drops. -Dedits.seeds asks for more seeds.
 */
class RandomRuleEditsIT {
    private static final int VERSIONS = 3;
    private static final int EDITS_IN_A_VERSION = 4;
    private static final String A = "/characters/a";
    private static final List<String> WHAT_AN_ITEM_IS = List.of(
            "/base",
            "/names",
            "/quality",
            "/property",
            "/prefix/key",
            "/prefix/roll",
            "/stat/key",
            "/stat/roll",
            "/upgrade");

    /** A place's list, and where each of its rows has the stack. */
    private enum Place {
        BAG(A + "/bag", ""),
        LOOT_LIST(A + "/loot-list", ""),
        MAIL(A + "/mail?limit=1000", ""),
        GROUND("/ground?limit=1000", "/stack"),
        VOTE("/votes?limit=1000", "/prize"),
        FORGE(A + "/forge-orders?limit=1000", "/result");

        final String list;
        final String stack;

        Place(String list, String stack) {
            this.list = list;
            this.stack = stack;
        }
    }

    /** The stacks that have been delivered to the bag of a, which only the game knows if the bag is external. */
    private final List<JsonNode> carried = new ArrayList<>();

    private TestRealm realm;
    private EditedLoot loot;
    private boolean externalBag;

    static Stream<Arguments> seedsAndBags() {
        return IntStream.rangeClosed(1, Integer.getInteger("edits.seeds", 3))
                .boxed()
                .flatMap(seed -> Stream.of(Arguments.of(2 * seed - 1, false), Arguments.of(2 * seed, true)));
    }

    @ParameterizedTest(name = "seed {0}, external bag {1}")
    @MethodSource("seedsAndBags")
    void everyItemStaysWhatItWasAndCanBeMovedAndSpent(int seed, boolean external) {
        externalBag = external;
        realm = TestRealm.on(Shared.FIRST, 2, "{}", external);
        realm.put("/parties/p", "{members: ['a', 'b']}").is(200);
        loot = new EditedLoot(Shared.anyone().get("/v1/rulesets/default@1").at("/rules/loot"), new Random(seed));
        publish(loot.section());

        for (int version = 0; version < VERSIONS; version++) {
            putItemsEverywhere();
            Map<Place, Map<String, Long>> before = contentsOfEveryPlace();
            assertThat(before)
                    .allSatisfy((place, items) -> assertThat(items.isEmpty())
                            .as("%s is empty", place)
                            .isEqualTo(place == Place.BAG && external));
            IntStream.range(0, EDITS_IN_A_VERSION).forEach(edit -> loot.edit());
            publish(loot.section());
            assertThat(contentsOfEveryPlace()).as("after %s", loot.editsSoFar()).isEqualTo(before);
        }

        Map<String, Long> everything = count(Stream.concat(
                carried.stream(),
                Stream.of(Place.values()).filter(place -> place != Place.BAG).flatMap(this::stacksIn)));
        boolean keepsLoot = seed % 3 != 0;
        if (!keepsLoot) {
            realm.publish("{loot: null}");
        }
        bringEverythingToTheBag();
        assertThat(count(handOverAndSpend(keepsLoot).stream()))
                .as("after %s", loot.editsSoFar())
                .isEqualTo(everything);
        assertThat(contentsOfEveryPlace().values()).allMatch(Map::isEmpty);
        realm.assertBalanced();
    }

    private void publish(JsonNode section) {
        Shared.admin()
                .with("If-Match", "*")
                .post("/v1/rulesets/" + realm.id() + "/versions", "{rules: {loot: %s}}", section)
                .is(201);
    }

    private void putItemsEverywhere() {
        for (String base : loot.keys("items")) {
            carry(deliver(A + "/grants", "items: [{item: %s}]", loot.anyItem(base)));
            realm.post(A + "/loot-list/deposits", "{item: %s, quantity: 2}", loot.anyItem(base))
                    .is(200);
        }
        realm.post("/kills", "{monster: 'dummy', killer: 'a', party: 'p', near: ['b']}")
                .is(200);
        loot.keys("items").stream().filter(loot::isForgeable).findFirst().ifPresent(this::leaveAtTheForge);
    }

    private void leaveAtTheForge(String base) {
        String piece =
                deliver(A + "/grants", "items: [{item: {base: '%s'}}]", base).text("/items/0/itemId");
        String property = loot.keys("qualities").size() > 1 ? "" : ", property: '" + loot.anyKey("properties") + "'";
        realm.post(A + "/forge-orders", "{itemId: '%s'%s}", piece, property).is(200);
    }

    private void bringEverythingToTheBag() {
        for (JsonNode vote : rowsOf(Place.VOTE)) {
            String ballots = "/votes/" + vote.get("id").asText() + "/ballots";
            realm.post(ballots, "{character: 'b', choice: 'pass'}").is(200);
            realm.post(ballots, "{character: 'a', choice: 'need'}").has("{winner: 'a'}");
        }
        for (JsonNode row : rowsOf(Place.LOOT_LIST)) {
            for (int unit = 0; unit < row.get("quantity").asInt(); unit++) {
                carry(deliver(A + "/loot-list/claims", "itemId: %s", row.get("itemId")));
            }
        }
        for (JsonNode row : rowsOf(Place.MAIL)) {
            carry(deliver(A + "/mail/collections", "itemId: %s, quantity: %s", row.get("itemId"), row.get("quantity")));
        }
        for (JsonNode lying : rowsOf(Place.GROUND)) {
            carry(deliver("/ground/" + lying.get("id").asText() + "/pickups", "character: 'a'"));
        }
        for (JsonNode order : rowsOf(Place.FORGE)) {
            carry(deliver(A + "/forge-orders/" + order.get("id").asText() + "/collection", ""));
        }
    }

    /** Returns the stacks as they were when spent. Every other one is dismantled, if the rules still allow crafting. */
    private List<JsonNode> handOverAndSpend(boolean canCraft) {
        deliver(A + "/transfers", "to: 'b', items: %s", toTake(carried));
        List<JsonNode> spent = new ArrayList<>();
        List<JsonNode> toConsume = new ArrayList<>();
        for (int i = 0; i < carried.size(); i++) {
            if (canCraft && i % 2 == 0) {
                spent.add(realm.post("/characters/b/dismantlings", toTake(carried.get(i)))
                        .has("{warnings: null}")
                        .at("/stack"));
            } else {
                toConsume.add(carried.get(i));
            }
        }
        realm.post("/characters/b/consumptions", "{items: %s}", toTake(toConsume))
                .has("{warnings: null}")
                .at("/items")
                .forEach(spent::add);
        return spent;
    }

    private static List<String> toTake(List<JsonNode> stacks) {
        return stacks.stream().map(RandomRuleEditsIT::toTake).toList();
    }

    private static String toTake(JsonNode stack) {
        return "{itemId: " + stack.get("itemId") + ", quantity: " + stack.get("quantity") + "}";
    }

    /** Sends a command that puts items in a bag, saying that there is room if the game must. */
    private Answer deliver(String path, String fields, Object... holes) {
        String body = Stream.of(fields, externalBag ? "freeSlots: 10000" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", ", "{", "}"));
        return realm.post(path, body, holes).is(200);
    }

    private void carry(Answer delivered) {
        delivered.at("/items").forEach(carried::add);
    }

    private Map<Place, Map<String, Long>> contentsOfEveryPlace() {
        return Stream.of(Place.values()).collect(Collectors.toMap(place -> place, place -> count(stacksIn(place))));
    }

    private JsonNode rowsOf(Place place) {
        return realm.get(place.list).is(200).at("/items");
    }

    private Stream<JsonNode> stacksIn(Place place) {
        return rowsOf(place).valueStream().map(row -> row.requiredAt(place.stack));
    }

    /** The units of each distinct item. */
    private static Map<String, Long> count(Stream<JsonNode> stacks) {
        return stacks.collect(Collectors.groupingBy(
                stack -> WHAT_AN_ITEM_IS.stream()
                        .map(field -> stack.get("item").at(field).toString())
                        .collect(Collectors.joining(" ")),
                TreeMap::new,
                Collectors.summingLong(stack -> stack.get("quantity").asLong())));
    }
}
