package dev.guerdon.workload;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The seed fixes the order of the faults and each player's dice. It cannot fix how the threads interleave. */
class FaultsIT {
    private static final long SEED = Long.getLong("faults.seed", 2026);
    private static final int COMMANDS = Integer.getInteger("faults.commands", 3200);
    private static final int FAULTS = Integer.getInteger("faults.count", Faults.Kind.values().length);
    private static final int PLAYERS = 8;
    private static final int COMMANDS_AFTER_A_FAULT = 50;
    private static final int SNAPSHOTS = 6;
    private static final int PAGES_IN_A_SNAPSHOT = 20;
    private static final List<String> MUST_BE_SEEN = List.of(
            "kills",
            "batch",
            "transfers",
            "ballots",
            "pickups",
            "claims",
            "collections",
            "dismantlings",
            "consumptions",
            "enchantments",
            "forge-orders",
            "collection",
            "payments",
            "bounties",
            "raises",
            "cancelled",
            "completed",
            "expired",
            "transactions",
            "purchases",
            "offerLimitReached",
            "wholeReversal",
            "partialReversal",
            "assetsMovedOn",
            "alreadyReversed",
            "erasure");

    private final Random random = new Random(SEED);
    private final Model model = new Model();
    private final Load load = new Load();
    private final List<FeedCopy> copies = new ArrayList<>();
    private int snapshotsTakenUnderLoad;
    private Deployment deployment;
    private TestRealm realm;
    private Calls calls;
    private Receipts receipts;
    private FeedReader feed;
    private Faults faults;
    private List<Kingdom> kingdoms;
    private Guests guests;
    private Market market;

    @Test
    void throughKillsCrashesAndCutsNothingIsLostAndNothingIsPaidTwice() throws Exception {
        try (Deployment started = new Deployment()) {
            deployment = started;
            try {
                found();
                System.out.printf("The load begins, with the seed %d%n", SEED);
                long startedAtNanos = System.nanoTime();
                playThroughTheFaults();
                Duration played = Duration.ofNanos(System.nanoTime() - startedAtNanos);
                letEverythingSettle();
                check();
                report(played);
            } finally {
                deployment.errors().forEach(System.out::println);
            }
        }
    }

    private void found() throws SQLException {
        realm = TestRealm.on(
                deployment.instance(0),
                Player.CHARACTERS,
                TestRealm.dropping(
                        "item: 'longSword'", "item: 'tusk', min: 0, max: 2", "item: 'sabre', guaranteed: true"),
                false);
        realm.publish(
                "{loot: {lootListCapacity: 10, groundSeconds: 60, qualities: {masterwork: {forge: {gold: 100, materials: {iron: 1, coal: null}, seconds: 20}}}}}");
        realm.publish("{loot: {offers: " + Market.OFFERS + "}}");
        realm.publish(Progress.RULES);
        for (int i = 0; i < Player.CHARACTERS; i += 2) {
            realm.put("/characters/" + TestRealm.name(i) + "/auto-pickup", "{enabled: true, keepFreeSlots: 10}");
        }
        calls = new Calls(deployment, realm);
        receipts = new Receipts(calls);
        feed = new FeedReader(calls);
        copies.add(new FeedCopy(calls, 1));
        faults = new Faults(new Random(random.nextLong()), deployment, calls, load, realm.id());
        kingdoms = List.of(new Kingdom("north", realm, receipts, model), new Kingdom("south", realm, receipts, model));
        guests = new Guests(random, receipts, model);
        market = new Market(receipts, model);
        realm.via(deployment.instance(1)).assertBalanced();
    }

    private void playThroughTheFaults() throws IOException, SQLException, InterruptedException {
        try (load) {
            for (int seat = 0; seat < PLAYERS; seat++) {
                Player player = new Player(random.nextLong(), receipts, model, kingdoms, guests, market);
                load.repeat(() -> play(player));
            }
            load.repeat(() -> {
                feed.catchUp();
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            });
            load.repeat(this::takeASnapshotIfDue);
            for (long fault = 1; fault <= FAULTS; fault++) {
                load.untilCommand((int) (COMMANDS * fault / (FAULTS + 1)));
                faults.injectNext();
                load.untilCommand(load.commands.get() + COMMANDS_AFTER_A_FAULT);
            }
            load.untilCommand(COMMANDS);
            // The rarest command depends on who wins which race, so the load goes on until it has come.
            load.until("each of " + MUST_BE_SEEN, () -> receipts.seen.containsAll(MUST_BE_SEEN));
        }
        load.assertNoneFailed();
    }

    private void play(Player player) {
        player.play();
        for (int sent = receipts.sent.getAndSet(0); sent > 0; sent--) {
            afterCommand(load.commands.incrementAndGet());
        }
    }

    private void afterCommand(int number) {
        if (number % 10 == 0) {
            deployment.clock.advance(Duration.ofSeconds(2));
        }
        if (number % 200 == 0) {
            JsonNode audit = calls.get(number / 200, "/audit");
            assertThat(audit.get("balanced").asBoolean())
                    .as("the audit under load: %s", audit)
                    .isTrue();
        }
    }

    private void takeASnapshotIfDue() {
        int commandsBefore = load.commands.get();
        if (commandsBefore < (long) COMMANDS * copies.size() / (SNAPSHOTS + 1)) {
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            return;
        }
        FeedCopy copy = new FeedCopy(
                calls, Math.min(1000, 20 + copies.get(copies.size() - 1).rows() / PAGES_IN_A_SNAPSHOT));
        copies.add(copy);
        if (copy.pages() > 1 && load.commands.get() > commandsBefore + PLAYERS) {
            snapshotsTakenUnderLoad++;
        }
    }

    private void letEverythingSettle() throws SQLException {
        kingdoms.forEach(kingdom -> kingdom.passEveryDeadline(random));
        deployment.clock.advance(Duration.ofMinutes(2));
        deployment.database.awaitIdle(deployment.clock);
        guests.awaitErasures(deployment.database);
        receipts.reconcile(deployment.database);
        receipts.assertErasuresChangedOnlyIds(guests);
        feed.catchUp();
    }

    private void check() throws SQLException {
        // The model must hold exactly what each erasure took away, so an erased guest is checked too.
        List<JsonNode> surrendered = feed.movements()
                .filter(movement -> movement.at("/to/owner").asText().equals("erased"))
                .toList();
        surrendered.forEach(model::move);
        Set<String> emptied = surrendered.stream()
                .map(movement -> movement.at("/from/owner").asText())
                .collect(Collectors.toSet());
        for (String id : model.votes) {
            JsonNode vote = calls.get(0, "/votes/" + id);
            assertThat(vote.get("open").asBoolean()).as("%s", vote).isFalse();
            // If its last voter was erased, the prize reached no one.
            if (!emptied.contains(id)) {
                model.deliver(vote.get("deliveries"));
            }
        }
        Tally.assertSame("holdings", Model.readFrom(calls).comparable(guests), model.comparable(guests));
        market.assertEveryLimitHeld(calls);
        model.progress.assertEachKillCountedOnceAndEachLevelWasRewardedOnce(calls, feed);
        guests.assertNoErasedIdIsStored(deployment.database);
        TestRealm current = realm.via(deployment.instance(0));
        current.assertBalanced();

        feed.assertItReadWhatIsStored(deployment.database, guests);
        assertThat(snapshotsTakenUnderLoad)
                .as("snapshots with commands between their pages")
                .isPositive();
        for (FeedCopy copy : copies) {
            copy.assertTheFeedLeadsToWhatIsStored(feed, deployment.database);
        }
        model.events.forEach(
                (type, count) -> assertThat(feed.ofType(type).count()).as(type).isEqualTo(count));
        Tally.assertEachOnce(
                "endings of votes",
                feed.ofType("voteEnded")
                        .map(event -> event.get("vote").asText())
                        .toList(),
                model.votes);
        kingdoms.forEach(kingdom -> kingdom.assertEveryBountySettledOnce(current, feed));

        assertThat(faults.injected).containsOnlyKeys(Faults.Kind.values());
        assertThat(calls.recoveredAnswers).as("lost answers that a retry got").hasPositiveValue();
        faults.assertEveryVersionIsStoredOnce();
        deployment.assertNoDeadlock();
        assertThat(deployment.errors()).as("errors in the logs").isEmpty();
    }

    private void report(Duration played) {
        System.out.printf(
                "Seed %d: %d commands in %d s, %d accepted; %d retries, %d of them replayed; %d votes, %d bounties, %s, %d erasures, %d events, %d snapshots under load; %s%n",
                SEED,
                load.commands.get(),
                played.toSeconds(),
                receipts.accepted.get(),
                calls.retries.get(),
                calls.recoveredAnswers.get(),
                model.votes.size(),
                kingdoms.stream().mapToInt(Kingdom::bounties).sum(),
                market,
                guests.erased(),
                feed.size(),
                snapshotsTakenUnderLoad,
                faults.injected);
    }
}
