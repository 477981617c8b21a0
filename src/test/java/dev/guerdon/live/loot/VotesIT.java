package dev.guerdon.live.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VotesIT {
    private final TestRealm realm = TestRealm.of(4, TestRealm.dropping("item: 'starStone', min: 2"));

    private String openVote() {
        realm.put("/parties/p", "{members: ['a', 'b', 'c', 'd']}").is(200);
        return "/votes/"
                + realm.post("/kills", "{monster: 'dummy', killer: 'a', party: 'p', near: ['b', 'c']}")
                        .has("{drops: [{destination: 'vote', character: null}]}")
                        .text("/drops/0/vote");
    }

    @Test
    void theLastAnswerEndsAVoteAndTheRecordShowsIt() {
        String vote = openVote();
        realm.post("/characters/b/loot-list/deposits", "{item: {base: 'tusk'}, quantity: 199}");
        realm.get("/votes?character=c").has("{items: [{open: true, prize: {itemId: 'starStone', quantity: 2}}]}");
        realm.get("/votes?character=d").has("{items: []}");
        realm.post(vote + "/ballots", "{character: 'a', choice: 'greed'}")
                .has("{open: true, winner: null, seed: null}");
        realm.refuses(409, "alreadyVoted", vote + "/ballots", "{character: 'a', choice: 'need'}");
        realm.refuses(422, "againstRules", vote + "/ballots", "{character: 'd', choice: 'need'}");
        realm.post(vote + "/ballots", "{character: 'b', choice: 'need'}");
        Answer ended = realm.post(vote + "/ballots", "{character: 'c', choice: 'pass'}")
                .has("""
                {open: false, winner: 'b', voters: [{choice: 'greed'}, {choice: 'need'}, {choice: 'pass'}], rounds: [{rolls: [{character: 'b'}]}],
                 deliveries: [{destination: 'lootList', quantity: 1, character: 'b'}, {destination: 'mail', quantity: 1}]}""");

        assertThat(realm.get(vote).body()).isEqualTo(ended.body());
        realm.get("/votes").has("{items: []}");
        realm.get("/characters/b/mail").has("{totalItems: 1}");
        realm.get("/votes/none").refused(404, "voteNotFound");
    }

    @Test
    void aVoteEndsAtThirtySecondsOnTheTermsThatItBeganWith() {
        String vote = openVote();
        realm.publish("{loot: {voteSeconds: 1, lootListCapacity: 0}}");
        realm.post(vote + "/ballots", "{character: 'a', choice: 'pass'}");
        Shared.CLOCK.advance(Duration.ofMillis(29_999));
        Shared.awaitIdle();
        realm.post(vote + "/ballots", "{character: 'b', choice: 'pass'}").has("{open: true}");

        long cursor = realm.get("/events").number("/nextAfter");
        Shared.CLOCK.advance(Duration.ofMillis(1));
        realm.post(vote + "/ballots", "{character: 'c', choice: 'pass'}").refused(409, "voteEnded");
        realm.get("/events?wait=15&after=" + cursor)
                .has("{items: [{type: 'voteEnded', data: {winner: 'c', quantity: 2, mailed: 0}}]}");
        realm.get("/characters/c/history")
                .has("{items: [{cause: 'voteEnd', ruleset: '%s@1', to: {kind: 'lootList'}}]}", realm.id());
    }

    @Test
    void lastBallotsRacingTheDeadlineSettleEachVoteOnce() {
        List<String> votes = Stream.generate(this::openVote).limit(8).toList();
        AtomicInteger answered = new AtomicInteger();
        Together.run(25, i -> {
            if (i == 24) {
                await().pollInterval(Duration.ofMillis(5)).until(() -> answered.get() > 8);
                Shared.CLOCK.advance(Duration.ofSeconds(30));
                return 0;
            }
            assertThat(realm.via(i % 2 == 0 ? Shared.FIRST : Shared.SECOND)
                            .post(
                                    votes.get(i / 3) + "/ballots",
                                    "{character: '%s', choice: '%s'}",
                                    TestRealm.name(i % 3),
                                    "need")
                            .status())
                    .isIn(200, 409);
            return answered.incrementAndGet();
        });
        Shared.awaitIdle();
        assertThat(realm.events("voteEnded"))
                .extracting(event -> "/votes/" + event.get("vote").asText())
                .containsExactlyInAnyOrderElementsOf(votes);
        assertThat(IntStream.range(0, 3)
                        .mapToLong(i -> realm.get("/characters/" + TestRealm.name(i) + "/loot-list")
                                .number("/totalItems"))
                        .sum())
                .isEqualTo(16);
        realm.assertBalanced();
    }
}
