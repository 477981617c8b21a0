package dev.guerdon.limits;

import static dev.guerdon.testing.Shared.admin;
import static dev.guerdon.testing.Shared.anyone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The limits on the work of one question, without a key and with one. They take minutes, so it runs only when named. */
class WorkLimits {
    private static final String KINGDOM = "/v1/simulate/kingdom";
    private static final String PROGRESSION = "/v1/simulate/progression";

    @Test
    void runsOfTheFrontier() {
        String question = "{preset: 'frontier', runs: %d}";
        int most = mostRuns(anyone(), KINGDOM, question);
        assertThat(most).isBetween(1550, 1650);
        assertThat(mostRuns(admin(), KINGDOM, question) / 20).isEqualTo(most);

        holds(most, runs -> anyone().post(KINGDOM, question, runs));
    }

    /** The limit reckons with every tick that a run may last. These are over at once, so even a key's share is soon played. */
    @Test
    void runsOfAKingdomWithAKey() {
        String question = """
                {runs: %d, world: {map: {width: 20, height: 20}, castle: {x: 1, y: 1}, ticks: 18000,
                 flags: [{type: 'explore', position: {x: 15, y: 15}, cancelTick: 1}]}}""";
        int most = mostRuns(admin(), KINGDOM, question);
        assertThat(most / 20).isEqualTo(mostRuns(anyone(), KINGDOM, question));

        holds(most, runs -> admin().post(KINGDOM, question, runs));
    }

    private static int mostRuns(Client caller, String route, String question) {
        String detail = caller.post(route, question, 1_000_000)
                .refused(422, "tooMuchWork")
                .text("/detail");
        return Integer.parseInt(detail.replaceFirst(".*at most (\\d+) for.*", "$1"));
    }

    @Test
    void actionsInAProgression() {
        // With its turns, its deaths and its one point, a run is just over a million steps.
        String question =
                "{actions: [{action: 'sprint'}], races: ['human'], boughtActionPoints: 997, cycles: 1000, points: 1, runs: %d}";

        assertThat(mostRuns(anyone(), PROGRESSION, question)).isEqualTo(99);
        assertThat(mostRuns(admin(), PROGRESSION, question)).isEqualTo(1999);
        holds(99, runs -> anyone().post(PROGRESSION, question, runs));
        holds(1999, runs -> admin().post(PROGRESSION, question, runs));
    }

    @Test
    void workOnExactOdds() {
        // A monster costs about 1,011,100 steps, of 50 million or a billion.
        holds(49, monsters -> sources(anyone(), monsters));
        holds(989, monsters -> sources(admin(), monsters));
    }

    private static Answer sources(Client caller, int monsters) {
        return caller.post(
                "/v1/loot/sources",
                "{wanted: {base: 'longSword', prefix: {key: 'poison'}}, overrides: {loot: {tables: {wide: {pick: 'one', entries: {%s}}}, monsters: {%s}}}}",
                Limit.numbered(1000, "e#: {item: 'longSword', weight: 1, min: 1, max: 1000}"),
                Limit.numbered(
                        monsters, "m#: {name: {en: 'M', fr: 'M'}, tier: 1, minGold: 0, maxGold: 0, table: 'wide'}"));
    }

    @Test
    void workOnPaths() {
        // 38 warnings cost 287.6 million of the 300 million steps, and 39 cost 300.3 million.
        holds(38, count -> warnings(anyone(), count));
        assertThat(warnings(anyone(), 39).text("/detail")).startsWith("Finding the way");
        warnings(admin(), 39).is(200);
    }

    /** They come and go one at a time, under two radii that cover the map, so the ways round them are worked out anew at each tick. */
    private static Answer warnings(Client caller, int count) {
        List<String> flags = IntStream.range(0, count)
                .mapToObj(i -> "{type: 'warning', position: {x: %d, y: 128}, tick: %d, cancelTick: %d}"
                        .formatted(60 + 3 * i, 1 + i, 50 + i))
                .toList();
        return caller.post(KINGDOM, """
                {runs: 1, overrides: {bounties: {types: {warning: {radius: 199}}}},
                 compareTo: {overrides: {bounties: {types: {warning: {radius: 200}}}}},
                 world: {map: {width: 256, height: 256}, castle: {x: 1, y: 1}, treasury: 10000, ticks: 100, flags: %s}}""", flags);
    }

    private static void holds(int most, IntFunction<Answer> request) {
        Limit.holds(most, request, 422, "tooMuchWork");
    }
}
