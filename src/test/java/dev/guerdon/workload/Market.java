package dev.guerdon.workload;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Transactions, purchases and reversals, sent so that they get in each other's way. */
final class Market {
    private static final int DEALS = 100;
    private static final int LIMIT = 2;
    private static final int PRICE = 10;

    /** Many offers, so that a long run still finds limits that are not used up. */
    static final String OFFERS = IntStream.range(0, DEALS)
            .mapToObj(deal ->
                    "deal%d: {cost: {gold: %d}, reward: {materials: {iron: 1}}, limit: {count: %d, per: 'ever'}}"
                            .formatted(deal, PRICE, LIMIT))
            .collect(joining(", ", "{", "}"));

    private final Receipts receipts;
    private final Model model;
    private final AtomicInteger rushes = new AtomicInteger();
    private final List<String> reversible = new CopyOnWriteArrayList<>();
    private final Map<String, JsonNode> orders = new ConcurrentHashMap<>();

    /** The buyer and the offer of each purchase, by its transaction. */
    private final Map<String, String> purchases = new ConcurrentHashMap<>();

    /** Whether each reversal was whole, by the transaction that it undid. */
    private final Map<String, Boolean> reversed = new ConcurrentHashMap<>();

    Market(Receipts receipts, Model model) {
        this.receipts = receipts;
        this.model = model;
    }

    /** Two transactions pass things round the same characters in opposite directions. The first is also sent under another key. */
    void cross(Random random, List<String> traders) {
        List<String> backwards = new ArrayList<>(traders);
        Collections.reverse(backwards);
        Consumer<Random> forwards = ring(random, traders);
        race(random, List.of(forwards, ring(random, backwards), forwards));
    }

    private Consumer<Random> ring(Random random, List<String> traders) {
        int gold = 1 + random.nextInt(200);
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < traders.size(); i++) {
            String giver = traders.get(i);
            String item = model.pick(random, giver, "bag");
            String items = item.equals("none") || random.nextBoolean() ? "[]" : "[{itemId: '" + item + "'}]";
            // The amounts differ, or paying the ring twice would leave every purse as it was.
            steps.add("{from: '%s', to: '%s', gold: %d, items: %s}"
                    .formatted(giver, traders.get((i + 1) % traders.size()), gold + traders.size() - i, items));
        }
        String id = "order" + random.nextLong();
        String body = "{id: '%s', reason: 'trade', note: 'Among %s', overflow: 'mail', steps: %s}"
                .formatted(id, String.join(" and ", traders), steps);
        return dice -> receipts.post(dice, "/transactions", body, answer -> {
            assertThat(answer.get("steps")
                            .valueStream()
                            .map(step -> step.get("gold").asInt()))
                    .containsExactlyElementsOf(IntStream.range(0, traders.size())
                            .mapToObj(i -> gold + traders.size() - i)
                            .toList());
            JsonNode first = orders.putIfAbsent(id, answer);
            if (first == null) {
                posted(answer);
            } else {
                receipts.expectSame("/transactions", first.toString(), answer.toString());
            }
        });
    }

    private void posted(JsonNode transaction) {
        transaction.get("steps").forEach(model::step);
        reversible.add(transaction.get("id").asText());
    }

    /** More purchases at once than the limit allows. */
    void rush(Random random, String buyer) {
        String offer = "deal" + rushes.getAndIncrement() % DEALS;
        Consumer<Random> purchase = dice ->
                receipts.post(dice, "/characters/" + buyer + "/purchases", "{offer: '" + offer + "'}", answer -> {
                    model.add(buyer, "counted", "gold", -PRICE);
                    model.add(buyer, "counted", "material:iron", 1);
                    purchases.put(answer.get("id").asText(), buyer + " " + offer);
                    reversible.add(answer.get("id").asText());
                });
        race(random, Collections.nCopies(LIMIT + 1, purchase));
    }

    /** A character buys a sword, and then uses it up while two callers try to undo the sale. */
    void disputeASale(Random random, String buyer) {
        AtomicReference<JsonNode> sale = new AtomicReference<>();
        String steps = "[{from: '%1$s', gold: %2$d}, {to: '%1$s', create: [{item: {base: 'longSword'}}]}]"
                .formatted(buyer, PRICE);
        receipts.post(random, "/transactions", "{reason: 'shop', overflow: 'mail', steps: " + steps + "}", answer -> {
            posted(answer);
            sale.set(answer);
        });
        if (sale.get() != null) {
            String sword = sale.get().at("/steps/1/items/0/itemId").asText();
            Consumer<Random> reversal =
                    dice -> reverse(dice, sale.get().get("id").asText());
            Consumer<Random> spending = dice -> receipts.post(
                    dice,
                    "/characters/" + buyer + "/consumptions",
                    "{items: [{itemId: '" + sword + "'}]}",
                    answer -> model.add(buyer, "bag", sword, -1));
            race(random, List.of(reversal, spending, reversal));
        }
    }

    /** By now its goods may have moved on, and its characters may have been erased. */
    void reverseAnEarlierOne(Random random) {
        reverse(random, Model.recent(random, reversible, 30));
    }

    private void reverse(Random random, String id) {
        boolean mayBePartial = random.nextBoolean();
        String body = mayBePartial ? "{shortfall: 'partial'}" : "{}";
        receipts.post(random, "/transactions/" + id + "/reversal", body, answer -> {
            boolean whole = answer.get("whole").asBoolean();
            assertThat(whole || mayBePartial).as("%s is whole", answer).isTrue();
            assertThat(reversed.put(id, whole))
                    .as("an earlier reversal of %s", id)
                    .isNull();
            answer.get("movements").forEach(model::move);
            receipts.seen.add(whole ? "wholeReversal" : "partialReversal");
        });
    }

    private static void race(Random random, List<Consumer<Random>> commands) {
        List<Random> dice = Stream.generate(() -> new Random(random.nextLong()))
                .limit(commands.size())
                .toList();
        Together.run(commands.size(), i -> {
            commands.get(i).accept(dice.get(i));
            return i;
        });
    }

    /** A whole reversal gives a purchase back to its limit. */
    void assertEveryLimitHeld(Calls calls) {
        Map<String, Long> taken = Tally.of(purchases.keySet().stream()
                .filter(id -> !reversed.getOrDefault(id, false))
                .map(purchases::get));
        assertThat(taken)
                .allSatisfy((purchase, times) -> assertThat(times).as(purchase).isLessThanOrEqualTo(LIMIT));
        Map<String, Long> shown = new HashMap<>();
        for (int i = 0; i < Player.CHARACTERS; i++) {
            String buyer = TestRealm.name(i);
            for (JsonNode offer : calls.get(i, "/characters/" + buyer + "/offers?limit=" + DEALS)
                    .get("items")) {
                shown.put(
                        buyer + " " + offer.get("offer").asText(),
                        LIMIT - offer.get("remaining").asLong());
            }
        }
        taken.keySet().removeIf(Guests::areNamedIn);
        Tally.assertSame("purchases that count towards a limit", shown, taken);
    }

    @Override
    public String toString() {
        return "%d trades, %d purchases, %d reversals".formatted(orders.size(), purchases.size(), reversed.size());
    }
}
