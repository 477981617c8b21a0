package dev.guerdon.workload;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.TestRealm;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The levels and the pity count that every kill moves. */
final class Progress {
    private static final int CERTAIN_ON = 7;
    private static final int XP_OF_A_KILL = 10;
    private static final int XP_OF_A_LEVEL = 150;
    private static final int LAST_LEVEL = 1000;

    /** The entry all but never drops by luck, so its count follows from the number of kills. */
    static final String RULES = """
            {progression: {tracks: {hunt: {maxLevel: %d, step: '%d', rewards: {%s}}},
                           awards: {hunting: {track: 'hunt', onKill: true, steps: [{name: 'amount', formula: '%d'}]}}},
             loot: {tables: {dummy: {entries: {rare: {item: 'tusk', chance: '1/1000000000000', pity: {certainAt: %d, counter: 'rare'}}}}}}}""".formatted(
                    LAST_LEVEL,
                    XP_OF_A_LEVEL,
                    IntStream.rangeClosed(2, LAST_LEVEL)
                            .mapToObj(level -> "'" + level + "': {materials: {coal: 1}}")
                            .collect(Collectors.joining(", ")),
                    XP_OF_A_KILL,
                    CERTAIN_ON);

    private final Model model;
    private final Map<String, List<Integer>> countsBeforeEachKill = new ConcurrentHashMap<>();

    Progress(Model model) {
        this.model = model;
    }

    void paid(JsonNode kill) {
        countsBeforeEachKill
                .computeIfAbsent(kill.get("killer").asText(), first -> new CopyOnWriteArrayList<>())
                .add(kill.requiredAt("/pity/rare").asInt());
        kill.get("gold")
                .forEach(share -> model.add(share.get("character").asText(), "counted", "track:hunt", XP_OF_A_KILL));
        for (JsonNode level : kill.path("levelsReached")) {
            model.add(level.get("character").asText(), "counted", "material:coal", 1);
            model.expectEvent("levelReached");
        }
    }

    void assertEachKillCountedOnceAndEachLevelWasRewardedOnce(Calls calls, FeedReader feed) {
        for (int i = 0; i < Player.CHARACTERS; i++) {
            String id = TestRealm.name(i);
            List<Integer> counts = countsBeforeEachKill.get(id);
            assertThat(counts)
                    .as("the pity counts of %s", id)
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, counts.size())
                            .mapToObj(kill -> kill % CERTAIN_ON)
                            .toList());
            assertThat(calls.get(i, "/characters/" + id + "/pity")
                            .at("/counters/rare")
                            .asInt())
                    .isEqualTo(counts.size() % CERTAIN_ON);

            int level =
                    calls.get(i, "/characters/" + id).at("/tracks/hunt/level").asInt();
            assertThat(feed.ofType("levelReached")
                            .filter(event -> event.get("character").asText().equals(id))
                            .map(event -> event.get("level").asInt()))
                    .as("the levels of %s", id)
                    .isNotEmpty()
                    .containsExactlyElementsOf(
                            IntStream.rangeClosed(2, level).boxed().toList());
        }
    }
}
