package dev.guerdon.rules.loot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.rules.loot.odds.OfferLoops;
import dev.guerdon.ruleset.TestRules;
import java.time.Instant;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OfferTest {
    private static List<String> loops(String offers) {
        OfferLoops.Found found = OfferLoops.in(TestRules.loot(
                "{offers: %s, tables: {purse: {pick: 'each', entries: {coins: {currency: 'gold', chance: '1/3', min: 30}}}}}",
                offers));
        assertThat(found.complete()).isTrue();
        return found.loops().stream().map(loop -> String.join(" ", loop)).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "day, 0, 2026-01-07T23:59:59Z, 2026-01-07T00:00:00Z, 2026-01-08T00:00:00Z",
        "day, 4, 2026-01-07T03:59:59Z, 2026-01-06T04:00:00Z, 2026-01-07T04:00:00Z",
        "day, 4, 2026-01-07T04:00:00Z, 2026-01-07T04:00:00Z, 2026-01-08T04:00:00Z",
        "week, 0, 2026-01-11T23:00:00Z, 2026-01-05T00:00:00Z, 2026-01-12T00:00:00Z",
        "week, 9, 2026-01-05T08:00:00Z, 2025-12-29T09:00:00Z, 2026-01-05T09:00:00Z",
        "ever, 0, 2026-01-05T08:00:00Z, ,"
    })
    void aPeriodBeginsAtItsHourAndAWeekOnMonday(String per, int hour, Instant now, Instant start, Instant reset) {
        Offer.Limit limit = new Offer.Limit(1, per, hour);
        assertThat(limit.periodStart(now)).isEqualTo(start);
        assertThat(limit.nextReset(now)).isEqualTo(reset);
    }

    @Test
    void anOfferAloneProfitsIfItIsFreeOrReturnsMoreThanItsPriceOnAverage() {
        assertThat(loops("""
        {free: {reward: {items: {tusk: 1}}}, limited: {reward: {gold: 5}, limit: {count: 1, per: 'day'}}, empty: {},
         fair: {cost: {gold: 10}, reward: {table: 'purse'}}, generous: {cost: {gold: 9}, reward: {table: 'purse'}},
         withChange: {cost: {gold: 5}, reward: {gold: 5, materials: {iron: 1}}}}""")).containsExactlyInAnyOrder("free", "generous", "withChange");
    }

    @Test
    void aRecipeClosesALoopOnlyIfAllItsPartsCostLessThanItsResultSellsFor() {
        String market = """
        {iron: {cost: {gold: 7}, reward: {materials: {iron: 3}}}, coal: {cost: {gold: 1}, reward: {materials: {coal: 3}}},
         smelt: {cost: {materials: {iron: 2, coal: 1}}, reward: {items: {dagger: 1}}},
         sell: {cost: {items: {dagger: 1}}, reward: {gold: %d}%s}}""";
        assertThat(loops(market.formatted(5, ""))).isEmpty();
        assertThat(loops(market.formatted(6, ""))).containsExactly("coal iron sell smelt");
        assertThat(loops(market.formatted(6, ", limit: {count: 9, per: 'week'}")))
                .isEmpty();
    }

    @Test
    void aLoopThatBreaksEvenInGoldButLeavesSomethingOverProfits() {
        assertThat(
                        loops(
                                "{buy: {cost: {gold: 5}, reward: {items: {tusk: 1}, materials: {coal: 1}}}, sell: {cost: {items: {tusk: 1}}, reward: {gold: 5}}}"))
                .containsExactly("buy sell");
    }

    @Test
    void theOneBadPriceInAShopOfThousandsIsFound() {
        String items = IntStream.range(0, 3000)
                .mapToObj(i -> "i" + i + ": {name: {en: 'Item'}}")
                .collect(Collectors.joining(", "));
        String offers = IntStream.range(0, 3000)
                .mapToObj(i ->
                        "buy%1$d: {cost: {gold: 10}, reward: {items: {i%1$d: 1}}}, sell%1$d: {cost: {items: {i%1$d: 1}}, reward: {gold: %2$d}}"
                                .formatted(i, i == 1234 ? 11 : 4))
                .collect(Collectors.joining(", "));
        OfferLoops.Found found = OfferLoops.in(TestRules.loot("{items: {%s}, offers: {%s}}", items, offers));
        assertThat(found).isEqualTo(new OfferLoops.Found(List.of(new TreeSet<>(List.of("buy1234", "sell1234"))), true));
    }
}
