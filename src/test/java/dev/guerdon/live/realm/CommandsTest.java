package dev.guerdon.live.realm;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guerdon.access.Caller;
import dev.guerdon.access.Role;
import dev.guerdon.live.events.Event;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.testing.InProcess;
import dev.guerdon.testing.TestRealm;
import io.quarkus.test.common.WithTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Commands called as plain Java, with no HTTP request around them. */
@QuarkusTest
@WithTestResource(InProcess.class)
class CommandsTest {
    private static final Caller ADMIN = new Caller(0, "admin", Role.ADMIN, null);
    private static final Account MINT = Account.Kind.SOURCE.of("mint");
    private static final Account CHEST = Account.Kind.TREASURY.of("chest");

    record ChestFilled(long gold, Account.Kind from, String remark) implements Event {}

    @Inject
    Commands commands;

    private TestRealm realm;

    @BeforeEach
    void createRealm() {
        realm = InProcess.realm(0, "{}");
    }

    private CommandRequest request(Idempotency idempotency) {
        return new CommandRequest(realm.id(), ADMIN, new Purpose("filling", null, "A note"), idempotency);
    }

    private static String fillChest(Command command) {
        command.move(command.cause(), MINT, CHEST, Asset.GOLD, 5);
        command.emit(new ChestFilled(5, Account.Kind.LOOT_LIST, null));
        return command.id();
    }

    private long goldInChest() {
        return commands.read(realm.id(), ADMIN, command -> command.holdings().balance(CHEST, Asset.GOLD));
    }

    @Test
    void aKeyRunsItsWorkOnceAndNoKeyRunsItEachTime() {
        Commands.Receipt first = commands.write(request(new Idempotency("key", "same")), CommandsTest::fillChest);
        Commands.Receipt again = commands.write(request(new Idempotency("key", "same")), CommandsTest::fillChest);
        assertThat(first.replayed()).isFalse();
        assertThat(again).isEqualTo(new Commands.Receipt(first.answer(), first.transaction(), true));
        assertThat(goldInChest()).isEqualTo(5);

        Commands.Receipt other = commands.write(request(null), CommandsTest::fillChest);
        assertThat(other.answer()).as("the command's id").isNotEqualTo(first.answer());
        assertThat(goldInChest()).isEqualTo(10);
    }

    @Test
    void eachMovementKeepsItsOwnCause() {
        commands.write(request(null), command -> {
            command.move(command.cause().about("vote-1", "older@1"), MINT, CHEST, Asset.GOLD, 1);
            command.move(command.cause(), MINT, CHEST, Asset.GOLD, 2);
            return true;
        });

        realm.get("/ledger").has("""
                {items: [{quantity: 2, cause: 'filling', reference: null, ruleset: '%s@1', note: 'A note'},
                         {quantity: 1, cause: 'filling', reference: 'vote-1', ruleset: 'older@1', note: 'A note'}]}""", realm.id());
    }

    @Test
    void anEventIsNamedAndSpelledAfterItsRecord() {
        commands.write(request(null), CommandsTest::fillChest);

        assertThat(realm.events("chestFilled")).containsExactly(json("{gold: 5, from: 'lootList'}"));
    }

    @Test
    void workThatThrowsStoresNothingAndLeavesItsKeyFree() {
        Idempotency key = new Idempotency("key", "same");
        assertThatThrownBy(() -> commands.write(request(key), command -> {
                    fillChest(command);
                    throw new Refusal(ErrorCode.BAG_FULL, Phrase.of("items.bagFull", "ada"));
                }))
                .hasMessageStartingWith("The bag of ada has no room");

        assertThat(goldInChest()).isZero();
        realm.get("/events").has("{items: []}");
        assertThat(commands.write(request(key), CommandsTest::fillChest).replayed())
                .isFalse();
    }

    @Test
    void theGameKeyOfAnotherRealmCanNeitherWriteNorRead() {
        Caller stranger = new Caller(1, "game", Role.GAME, "elsewhere");

        assertThatThrownBy(() -> commands.write(
                        new CommandRequest(realm.id(), stranger, Purpose.of("filling"), null), CommandsTest::fillChest))
                .hasMessageContaining("may not use the realm");
        assertThatThrownBy(() -> commands.read(realm.id(), stranger, Command::id))
                .hasMessageContaining("may not use the realm");
    }

    @Test
    void aPutIgnoresAnIdempotencyKey() {
        TestRealm keyed = realm.with("Idempotency-Key", "sent-by-habit");

        keyed.put("/characters/a", "{level: 1, race: 'imp'}").has("{level: 1}");
        keyed.put("/characters/a", "{level: 2, race: 'imp'}").has("{level: 2}");
    }
}
