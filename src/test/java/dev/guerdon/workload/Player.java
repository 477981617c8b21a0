package dev.guerdon.workload;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.TestRealm;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses seeded commands, and tells the model of those that stand. */
final class Player {
    static final int CHARACTERS = 8;
    private static final List<BiConsumer<Kingdom, Random>> ROYAL_MOVES = List.of(
            Kingdom::tax, Kingdom::post, Kingdom::post, Kingdom::raise, Kingdom::cancel, Kingdom::tick, Kingdom::tick);

    private final Random random;
    private final Receipts receipts;
    private final Model model;
    private final List<Kingdom> kingdoms;
    private final Guests guests;
    private final Market market;
    private final List<Consumer<String>> moves = List.of(
            this::kill,
            this::kill,
            this::kill,
            this::attack,
            this::transfer,
            this::vote,
            this::vote,
            this::pickUp,
            this::claim,
            this::collectMail,
            this::dismantle,
            this::consume,
            this::enchant,
            this::forge,
            this::collectForged,
            this::regroup,
            this::trade,
            this::trade,
            this::seeOff);

    Player(long seed, Receipts receipts, Model model, List<Kingdom> kingdoms, Guests guests, Market market) {
        this.random = new Random(seed);
        this.receipts = receipts;
        this.model = model;
        this.kingdoms = kingdoms;
        this.guests = guests;
        this.market = market;
    }

    void play() {
        int move = random.nextInt(moves.size() + ROYAL_MOVES.size());
        if (move < moves.size()) {
            moves.get(move).accept(someone());
        } else {
            ROYAL_MOVES.get(move - moves.size()).accept(kingdoms.get(random.nextInt(kingdoms.size())), random);
        }
    }

    private String someone() {
        return random.nextInt(6) == 0 ? guests.any(random) : resident();
    }

    private String resident() {
        return TestRealm.name(random.nextInt(CHARACTERS));
    }

    private static List<String> some(Supplier<String> anyone) {
        return Stream.generate(anyone)
                .limit(5)
                .distinct()
                .map(id -> "'" + id + "'")
                .toList();
    }

    private void send(String path, String body, Consumer<JsonNode> onSuccess) {
        receipts.post(random, path, body, onSuccess);
    }

    private void kill(String killer) {
        int gold = random.nextInt(500);
        boolean withGuests = Guests.areNamedIn(killer) || random.nextInt(3) == 0;
        List<String> parties = withGuests ? List.of("realm", Guests.PARTY) : List.of("realm", "p0", "p1");
        String party = parties.get(random.nextInt(parties.size()));
        send(
                "/kills",
                "{monster: 'dummy', killer: '%s', party: '%s', near: %s, gold: %d}"
                        .formatted(killer, party, some(withGuests ? this::someone : this::resident), gold),
                answer -> {
                    assertThat(answer.get("gold")
                                    .valueStream()
                                    .mapToLong(share -> share.get("amount").asLong())
                                    .sum())
                            .isEqualTo(gold);
                    answer.get("gold")
                            .forEach(share -> model.add(
                                    share.get("character").asText(),
                                    "counted",
                                    "gold",
                                    share.get("amount").asLong()));
                    model.deliver(answer.get("drops"));
                    model.progress.paid(answer);
                    model.expectEvent("killPaid");
                });
    }

    private void attack(String actor) {
        String other = someone();
        String blow = "{action: 'attack', actor: '%s', target: {character: '%s', dies: %s}}";
        send(
                "/xp-awards/batch",
                "{awards: [%s, %s]}"
                        .formatted(
                                blow.formatted(actor, other, false),
                                blow.formatted(other, someone(), random.nextInt(5) == 0)),
                answer -> {
                    for (JsonNode result : answer.get("results")) {
                        model.expectEvent("xpAwarded");
                        for (String side : List.of("actor", "target")) {
                            String id = result.get(side).get("character").asText();
                            result.get(side)
                                    .get("applied")
                                    .forEachEntry((field, amount) -> model.add(id, "counted", field, amount.asLong()));
                            model.add(
                                    id,
                                    "counted",
                                    "gold",
                                    result.get("coinsTransferred").asLong() * (side.equals("actor") ? 1 : -1));
                        }
                    }
                });
    }

    private void transfer(String giver) {
        String taker = someone();
        String item = model.pick(random, giver, "bag");
        int gold = random.nextInt(2000);
        send(
                "/characters/" + giver + "/transfers",
                "{to: '%s', gold: %d, items: [{itemId: '%s'}]}".formatted(taker, gold, item),
                answer -> {
                    model.add(giver, "counted", "gold", -gold);
                    model.add(taker, "counted", "gold", gold);
                    model.add(giver, "bag", item, -1);
                    model.add(taker, "bag", item, 1);
                });
    }

    private void vote(String voter) {
        String choice = List.of("need", "greed", "pass").get(random.nextInt(3));
        send(
                "/votes/" + Model.recent(random, model.votes, 2) + "/ballots",
                "{character: '%s', choice: '%s'}".formatted(voter, choice),
                answer -> {});
    }

    private void pickUp(String character) {
        send(
                "/ground/" + Model.recent(random, model.ground, 3) + "/pickups",
                "{character: '%s'}".formatted(character),
                answer -> model.deliver(answer.get("items")));
    }

    private void claim(String character) {
        toBag(character, "lootList", "/loot-list/claims");
    }

    private void collectMail(String character) {
        toBag(character, "mail", "/mail/collections");
    }

    private void toBag(String character, String place, String route) {
        String item = model.pick(random, character, place);
        send("/characters/" + character + route, "{itemId: '%s'}".formatted(item), answer -> {
            String moved = answer.at("/items/0/itemId").asText();
            model.add(character, place, moved, -1);
            model.add(character, "bag", moved, 1);
        });
    }

    private void dismantle(String character) {
        String item = model.pick(random, character, "bag");
        send("/characters/" + character + "/dismantlings", "{itemId: '%s'}".formatted(item), answer -> {
            model.add(character, "bag", item, -1);
            model.addCounts(character, "shard", answer.get("shards"), 1);
            model.addCounts(character, "material", answer.get("materials"), 1);
        });
    }

    private void consume(String character) {
        String item = model.pick(random, character, "bag");
        send(
                "/characters/" + character + "/consumptions",
                "{items: [{itemId: '%s'}]}".formatted(item),
                answer -> model.add(character, "bag", item, -1));
    }

    private void enchant(String character) {
        send(
                "/characters/" + character + "/enchantments",
                "{itemId: '%s', attribute: 'stat'}".formatted(model.pick(random, character, "bag")),
                answer -> model.addCounts(character, "shard", answer.get("shards"), -1));
    }

    private void forge(String character) {
        String item = model.pick(random, character, "bag");
        send("/characters/" + character + "/forge-orders", "{itemId: '%s'}".formatted(item), answer -> {
            model.add(character, "bag", item, -1);
            model.add(character, "counted", "gold", -answer.get("gold").asLong());
            model.addCounts(character, "material", answer.get("materials"), -1);
            model.forgeOrders.add(
                    character + "/forge-orders/" + answer.get("id").asText());
        });
    }

    private void collectForged(String unused) {
        String order = Model.recent(random, model.forgeOrders, 10);
        send(
                "/characters/" + (order.equals("none") ? "a/forge-orders/none" : order) + "/collection",
                "{}",
                answer -> model.deliver(answer.get("items")));
    }

    private void trade(String trader) {
        switch (random.nextInt(4)) {
            case 0 ->
                market.cross(
                        random,
                        Stream.iterate(trader, last -> someone())
                                .distinct()
                                .limit(3)
                                .toList());
            case 1 -> market.rush(random, trader);
            case 2 -> market.disputeASale(random, trader);
            default -> market.reverseAnEarlierOne(random);
        }
    }

    /** Not every time, so that a guest stays long enough to have votes and orders in progress. */
    private void seeOff(String trader) {
        if (random.nextInt(3) == 0) {
            guests.replaceOne(random);
        } else {
            trade(trader);
        }
    }

    /** Most of the time everyone is a member, or few kills would stand. */
    private void regroup(String leaver) {
        boolean leaves = random.nextInt(4) == 0;
        List<String> members = IntStream.range(0, CHARACTERS)
                .mapToObj(TestRealm::name)
                .filter(id -> !leaves || !id.equals(leaver))
                .map(id -> "'" + id + "'")
                .toList();
        String mode = List.of("individual", "roundRobin", "random").get(random.nextInt(3));
        receipts.insist(
                random, "PUT", "/parties/p" + random.nextInt(2), "{members: %s, mode: '%s'}".formatted(members, mode));
    }
}
