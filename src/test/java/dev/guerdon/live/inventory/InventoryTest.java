package dev.guerdon.live.inventory;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guerdon.access.Caller;
import dev.guerdon.access.Role;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.CommandRequest;
import dev.guerdon.live.realm.Commands;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.testing.InProcess;
import dev.guerdon.testing.TestRealm;
import io.quarkus.test.common.WithTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@WithTestResource(InProcess.class)
class InventoryTest {
    private static final Caller ADMIN = new Caller(0, "admin", Role.ADMIN, null);
    private static final Account SOURCE = Account.Kind.SOURCE.of("test");
    private static final Account SINK = Account.Kind.SINK.of("test");
    private static final Bundle MIXED = Bundle.of(Asset.GOLD, 7)
            .withMaterials(Map.of("iron", 2L))
            .withShards(Map.of("poison", 1L))
            .withItems(Map.of("tusk", 3L));

    @Inject
    Commands commands;

    private TestRealm realm;

    @BeforeEach
    void createRealm() {
        realm = InProcess.realm(2, "{loot: {bagSlots: 4}}");
    }

    private void run(BiConsumer<Command, Inventories> work) {
        commands.write(new CommandRequest(realm.id(), ADMIN, Purpose.of("test"), null), command -> {
            work.accept(command, Inventories.lock(command, List.of("a", "b")));
            return true;
        });
    }

    private void assertHoldsMixed(String character) {
        realm.get("/characters/" + character).has("{gold: 7}");
        realm.get("/characters/" + character + "/bag")
                .has("{items: [{itemId: 'tusk', quantity: 3}], materials: {iron: 2}, shards: {poison: 1}}");
        realm.assertBalanced();
    }

    @Test
    void aBundleJustReceivedCanBeGivenOnInTheSameCommand() {
        run((command, both) -> {
            both.of("a").receive(command.cause(), SOURCE, MIXED);
            both.of("a").give(command.cause(), both.of("b"), MIXED);
        });

        assertHoldsMixed("b");
        realm.get("/characters/a").has("{gold: 0}");
        realm.get("/characters/a/bag").has("{items: [], freeSlots: 4}");
    }

    @Test
    void aBundleThatDoesNotFitPaysNoPartOfItself() {
        run((command, both) -> both.of("a").receive(command.cause(), SOURCE, MIXED));

        assertThatThrownBy(() -> run((command, both) -> both.of("a").receive(command.cause(), SOURCE, MIXED)))
                .hasMessageContaining("has no room");
        assertHoldsMixed("a");
    }

    @Test
    void linesOfOneAssetAreCheckedTogether() {
        run((command, both) -> both.of("a").receive(command.cause(), SOURCE, MIXED));
        Bundle twice = Bundle.of(Asset.GOLD, 4).with(Asset.GOLD, 4L);

        assertThatThrownBy(() -> run((command, both) -> both.of("a").spend(command.cause(), SINK, twice)))
                .hasMessageContaining("This takes 8 of gold, and a has 7");
        assertHoldsMixed("a");
    }

    @Test
    void aWinPaysItsBalancesAndMailsWhatTheLootListCannotTake() {
        run((command, both) -> both.of("a").win(command.cause(), SOURCE, MIXED, 1));

        realm.get("/characters/a").has("{gold: 7}");
        realm.get("/characters/a/loot-list").has("{totalItems: 1}");
        realm.get("/characters/a/mail").has("{items: [{itemId: 'tusk', quantity: 2}]}");
        assertThat(realm.events("itemMailed")).containsExactly(json("{character: 'a', itemId: 'tusk', quantity: 2}"));
    }
}
