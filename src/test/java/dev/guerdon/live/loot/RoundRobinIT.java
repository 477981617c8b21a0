package dev.guerdon.live.loot;

import static dev.guerdon.testing.TestRealm.dropping;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.TestRealm;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RoundRobinIT {
    /** Live seeds are not ours to choose. One member takes all 40 tusks by luck once in 500 billion times. */
    @Test
    void nobodyIsLockedToOneItemAndEachStillGetsOneDropAKill() {
        TestRealm realm = TestRealm.of(2, dropping("item: 'tusk'", "item: 'ironOre'"));
        realm.put("/parties/p", "{members: ['a', 'b'], mode: 'roundRobin'}").is(200);
        Set<String> tuskTakers = new HashSet<>();

        for (int kill = 0; kill < 40; kill++) {
            Answer paid = realm.post("/kills", "{monster: 'dummy', killer: 'a', party: 'p', near: ['b']}")
                    .is(200);
            assertThat(paid.at("/drops").findValuesAsText("base")).containsExactly("tusk", "ironOre");
            assertThat(paid.each("/drops", "/character")).containsExactlyInAnyOrder("a", "b");
            tuskTakers.add(paid.text("/drops/0/character"));
        }

        assertThat(tuskTakers).containsExactlyInAnyOrder("a", "b");
    }
}
