package dev.guerdon.live.inventory;

import static dev.guerdon.testing.Shared.admin;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.SmallGame;
import dev.guerdon.testing.TestRealm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StacksIT {
    private static final String KILL = "{monster: 'dummy', killer: 'a'}";
    private static final String GRANTS = "/characters/a/grants";
    private static final String ARROWS = "{items: [{item: {base: 'arrow'}, quantity: %d}]}";

    @Test
    void aBagCountsSlotsAndAPartlyFilledStackTakesMoreWhenItIsFull() {
        TestRealm realm = SmallGame.dropping("item: 'arrow', min: 2000");
        realm.put("/characters/a/bag", "{slots: 2}").is(200);

        realm.post(GRANTS, ARROWS, 1000).is(200);
        realm.get("/characters/a/bag").has("{freeSlots: 0, items: [{quantity: 1000, item: {stack: 999}}]}");
        realm.refuses(409, "bagFull", GRANTS, ARROWS, 999);

        realm.put("/characters/a/auto-pickup", "{enabled: true}").has("{categories: ['other']}");
        realm.post("/kills", KILL)
                .has(
                        "{drops: [{destination: 'bag', quantity: 998}, {destination: 'ground', quantity: 1002, reason: 'bagFull'}]}");
    }

    @Test
    void loweringAStackLosesNothing() {
        TestRealm realm = SmallGame.dropping();
        realm.publish("{loot: {items: {arrow: {stack: 2147483647}}}}");
        realm.post(GRANTS, ARROWS, Integer.MAX_VALUE).is(200);
        realm.get("/characters/a/bag").has("{freeSlots: 49}");

        realm.publish("{loot: {items: {arrow: {stack: 1}}}}");

        realm.get("/characters/a/bag").has("{freeSlots: 0, items: [{quantity: 2147483647}]}");
        realm.post("/characters/a/consumptions", "{items: [{itemId: 'arrow', quantity: 2147483640}]}")
                .is(200);
        realm.get("/characters/a/bag").has("{freeSlots: 43}");
    }

    @Test
    void aContestedStackHasOneVoteAndOverflowsTheLootListByItsSlots() {
        TestRealm realm = SmallGame.dropping("item: 'arrow', min: 2500, guaranteed: true");
        realm.publish("{loot: {lootListCapacity: 2}}");
        String vote = realm.openVote();

        realm.post(vote + "/ballots", "{character: 'b', choice: 'pass'}").is(200);
        realm.post(vote + "/ballots", "{character: 'a', choice: 'need'}")
                .has("{deliveries: [{destination: 'lootList', quantity: 1998}, {destination: 'mail', quantity: 502}]}");

        realm.post("/characters/a/loot-list/claims", "{itemId: 'arrow', quantity: 1500}")
                .has("{items: [{quantity: 1500}]}");
        realm.get("/characters/a/loot-list").has("{totalItems: 498, usedSlots: 1}");
        realm.refuses(409, "itemNotHeld", "/characters/a/loot-list/claims", "{itemId: 'arrow', quantity: 499}");
    }

    @Test
    void anyPartOfTheLargestStackIsPickedUp() {
        TestRealm realm = SmallGame.dropping("item: 'arrow', min: 2147483647");
        realm.publish("{loot: {items: {arrow: {stack: 2147483647}}}}");
        String lying = realm.post("/kills", KILL).text("/drops/0/groundItem");

        realm.post("/ground/" + lying + "/pickups", "{character: 'a', quantity: 2147483646}")
                .is(200);

        realm.get("/ground").has("{items: [{stack: {quantity: 1}}]}");
    }

    @Test
    void anExternalBagsFreeSlotsHoldWholeStacks() {
        TestRealm realm = TestRealm.withLoot(SmallGame.LOOT, 1, true);
        String twoLots =
                "{freeSlots: 1, items: [{item: {base: 'arrow'}, quantity: 500}, {item: {base: 'woodenArrow'}, quantity: %d}]}";

        realm.refuses(409, "bagFull", GRANTS, twoLots, 500);
        realm.post(GRANTS, twoLots, 499).is(200);
    }

    @Test
    void equipmentNeedsNoPoolAndKeepsItsLimit() {
        TestRealm realm = SmallGame.dropping();

        Answer deposit = realm.post("/characters/a/loot-list/deposits", "{item: {base: 'sword'}, quantity: 3}")
                .has("{items: [{item: {type: 'other', rarity: 'relic', colour: '#cc3333', quality: null}}, {}, {}]}");
        assertThat(deposit.each("/items", "/itemId")).doesNotHaveDuplicates().allMatch(id -> id.startsWith("sword~"));

        realm.post("/characters/a/loot-list/claims", "{itemId: '%s', quantity: 2}", deposit.text("/items/0/itemId"))
                .has("{items: [{}, {}]}");
        realm.get("/characters/a/bag").has("{freeSlots: 48}");
        realm.refuses(
                422,
                "againstRules",
                GRANTS,
                "{items: [{item: {base: 'sword'}}, {item: {base: 'sword'}, quantity: 2147483647}]}");
    }

    @Test
    void whatIsStoredUnderAFormerKeyIsTheItem() {
        TestRealm realm = SmallGame.dropping();
        realm.post(GRANTS, ARROWS, 600).is(200);
        String sword = realm.grant("a", "{base: 'sword'}", 1);

        realm.publish("""
                        {loot: {items: {arrow: null, sword: null, bolt: {name: {en: 'Bolt'}, stack: 999, aliases: ['arrow']},
                                        blade: {name: {en: 'Blade'}, equipment: true, aliases: ['sword']}},
                                tables: {golem: {entries: {arrows: {item: 'bolt'}}}}}}""").has("{warnings: []}");
        realm.grant("a", "{base: 'bolt'}", 399);

        realm.get("/characters/a/bag")
                .has(
                        "{freeSlots: 48, items: [{itemId: 'bolt', quantity: 999}, {itemId: '%s', item: {base: 'blade', name: 'Blade'}}]}",
                        sword);
        realm.refuses(
                409,
                "itemNotHeld",
                "/characters/a/consumptions",
                "{items: [{itemId: 'bolt', quantity: 500}, {itemId: 'arrow', quantity: 500}]}");
        realm.post("/characters/a/transfers", "{to: 'b', items: [{itemId: 'bolt', quantity: 700}]}")
                .is(200);
        realm.get("/characters/b/bag").has("{items: [{itemId: 'bolt', quantity: 700}]}");
        assertThat(realm.get("/characters/b/history?item=bolt").each("/items", "/quantity"))
                .containsExactly("100", "600");
        assertThat(admin().post("/v1/rulesets/" + realm.id() + "/validation", "{rules: {loot: %s}}", SmallGame.LOOT)
                        .each("/warnings", "/text"))
                .anyMatch(text -> text.contains("stays apart from arrow, unless you list the key among the aliases"));
        realm.assertBalanced();
    }

    /** Meanwhile the stack's size changes, and the item is renamed again and again. */
    @Test
    void unitsAreConservedThroughEveryMove() {
        Random random = new Random(3);
        TestRealm realm = SmallGame.dropping("item: 'arrow', max: 3000", "item: 'arrow', max: 3000, guaranteed: true");
        realm.publish("{loot: {bagSlots: 6, lootListCapacity: 3, monsters: {golem: null}, tables: {golem: null}}}");
        realm.put("/characters/a/auto-pickup", "{enabled: true, keepFreeSlots: 1}")
                .is(200);
        List<String> keys = new ArrayList<>(List.of("arrow"));
        Set<String> moves = new HashSet<>();
        long units = 0;

        for (int step = 0; step < 150; step++) {
            int quantity = 1 + random.nextInt(900);
            String key = keys.get(random.nextInt(keys.size()));
            String items = "itemId: '%s', quantity: %d".formatted(key, quantity);
            String made = "{item: {base: '%s'}, quantity: %d}".formatted(key, quantity);
            if (step % 25 == 24) {
                rename(realm, keys, 1 + random.nextInt(1500));
            }
            int kind = random.nextInt(8);
            Answer answer = switch (kind) {
                case 0 -> realm.post("/kills", KILL);
                case 1 -> realm.post(GRANTS, "{items: [%s]}", made);
                case 2 -> realm.post("/characters/a/loot-list/deposits", made);
                case 3 -> realm.post("/characters/a/consumptions", "{items: [{%s}]}", items);
                case 4 -> realm.post("/characters/a/transfers", "{to: 'b', items: [{%s}]}", items);
                case 5 -> realm.post("/characters/a/loot-list/claims", "{%s}", items);
                case 6 -> realm.post("/characters/a/mail/collections", "{%s}", items);
                default ->
                    realm.post(
                            "/ground/"
                                    + realm.get("/ground")
                                            .body()
                                            .at("/items/0/id")
                                            .asText("none") + "/pickups",
                            "{character: 'c', quantity: %d}",
                            1 + quantity / 9);
            };
            assertThat(answer.status()).as(answer::text).isIn(200, 404, 409, 410);
            if (answer.status() == 200) {
                moves.add("move " + kind);
                units += kind == 0 ? sum(answer, "/drops") : kind <= 2 ? quantity : kind == 3 ? -quantity : 0;
            }
            if (step % 10 == 9) {
                assertThat(everyUnit(realm)).as("after step %d", step).isEqualTo(units);
            }
        }
        assertThat(moves).hasSize(8);
        realm.assertBalanced();
    }

    private static void rename(TestRealm realm, List<String> keys, int stack) {
        String key = "arrow" + keys.size();
        realm.publish(
                "{loot: {items: {%s: null, %s: {name: {en: 'Arrow'}, stack: %d, aliases: ['%s']}}, tables: {dummy: {entries: {e0: {item: '%s'}, e1: {item: '%s'}}}}}}"
                        .formatted(keys.get(keys.size() - 1), key, stack, String.join("', '", keys), key, key));
        keys.add(key);
    }

    private static long everyUnit(TestRealm realm) {
        return Stream.of("a/bag", "b/bag", "c/bag", "a/loot-list", "a/mail")
                        .mapToLong(place -> sum(realm.get("/characters/" + place), "/items"))
                        .sum()
                + realm.get("/ground").each("/items", "/stack/quantity").stream()
                        .mapToLong(Long::parseLong)
                        .sum();
    }

    private static long sum(Answer answer, String stacks) {
        return answer.each(stacks, "/quantity").stream()
                .mapToLong(Long::parseLong)
                .sum();
    }
}
