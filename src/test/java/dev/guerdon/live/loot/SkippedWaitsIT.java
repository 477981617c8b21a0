package dev.guerdon.live.loot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Shared;
import dev.guerdon.testing.TestRealm;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SkippedWaitsIT {
    private static final String CONTESTED_DROP = TestRealm.dropping("item: 'starStone'");

    private static void letTheOldDeadlinesPass() {
        Shared.CLOCK.advance(Duration.ofHours(24));
        Shared.awaitIdle();
    }

    @Test
    void aSkippedForgeOrderIsReadyAtOnceAndSaysSoOnlyOnce() {
        TestRealm sandbox = TestRealm.sandbox(Shared.FIRST, "{}");
        String order = sandbox.placeForgeOrder();
        String untouched = sandbox.placeForgeOrder();
        sandbox.refuses(404, "forgeOrderNotFound", order.replace("/a/", "/b/") + "/skip", "{}");

        TestRealm retrying = sandbox.with("Idempotency-Key", "skip");
        Answer skipped = retrying.post(order + "/skip", "{}").has("{ready: true}");
        Shared.awaitIdle();
        assertThat(sandbox.events("forgeOrderReady")).hasSize(1);
        Shared.CLOCK.advance(Duration.ofSeconds(1));
        assertThat(sandbox.post(order + "/skip", "{}").body()).isEqualTo(skipped.body());

        sandbox.post(order + "/collection", "{}").has("{items: [{item: {quality: 'masterwork'}}]}");
        assertThat(retrying.post(order + "/skip", "{}").header("Idempotent-Replayed"))
                .isEqualTo("true");
        sandbox.refuses(409, "forgeOrderCollected", order + "/skip", "{}");
        sandbox.refuses(409, "forgeOrderNotReady", untouched + "/collection", "{}");
        letTheOldDeadlinesPass();
        assertThat(sandbox.events("forgeOrderReady")).hasSize(2);
        sandbox.assertBalanced();
    }

    @Test
    void aSkippedVoteCountsSilenceAsGreedAndPaysOnce() {
        TestRealm sandbox = TestRealm.sandbox(Shared.FIRST, CONTESTED_DROP);
        String vote = sandbox.openVote();
        sandbox.post(vote + "/ballots", "{character: 'a', choice: 'pass'}").is(200);

        Answer ended = sandbox.post(vote + "/skip", "{}")
                .has("{open: false, winner: 'b', rounds: [{rolls: [{character: 'b'}]}]}");
        assertThat(sandbox.post(vote + "/skip", "{}").body()).isEqualTo(ended.body());
        sandbox.refuses(404, "voteNotFound", "/votes/none/skip", "{}");
        letTheOldDeadlinesPass();
        assertThat(sandbox.events("voteEnded")).hasSize(1);
        sandbox.get("/characters/b/loot-list").has("{totalItems: 1}");
    }

    @Test
    void partOfAWaitIsSkippedOnceForEachKeyAndTheRestRunsOutByItself() {
        TestRealm sandbox = TestRealm.sandbox(Shared.FIRST, CONTESTED_DROP);
        String vote = sandbox.openVote();
        String order = sandbox.placeForgeOrder();
        for (int tries = 0; tries < 2; tries++) {
            sandbox.with("Idempotency-Key", "vote")
                    .post(vote + "/skip", "{seconds: 20}")
                    .has("{open: true}");
            sandbox.with("Idempotency-Key", "forge")
                    .post(order + "/skip", "{seconds: 86390}")
                    .has("{ready: false}");
        }

        Shared.CLOCK.advance(Duration.ofSeconds(9));
        sandbox.refuses(409, "forgeOrderNotReady", order + "/collection", "{}");
        sandbox.get(vote).has("{open: true}");
        Shared.CLOCK.advance(Duration.ofSeconds(1));
        Shared.awaitIdle();
        sandbox.get(vote).has("{open: false}");
        assertThat(sandbox.events("forgeOrderReady")).hasSize(1);
    }

    @Test
    void aLiveRealmSkipsNothingEvenForAnAdmin() {
        TestRealm live = TestRealm.of(2, CONTESTED_DROP);
        TestRealm asAdmin = new TestRealm(live.id(), Shared.admin());

        live.refuses(409, "notASandbox", live.openVote() + "/skip", "{}");
        asAdmin.refuses(409, "notASandbox", live.placeForgeOrder() + "/skip", "{}");
    }
}
