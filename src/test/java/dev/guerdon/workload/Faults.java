package dev.guerdon.workload;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Freezer;
import dev.guerdon.testing.Service;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Semaphore;

/** Injects faults into a running load, one at a time. Each returns only once it has happened. */
final class Faults {
    private static final int COMMITS_CUT = 5;
    private static final int ANSWERS_LOST = 20;
    private static final int COMMANDS_REPLICATED = 100;
    private static final Duration PAST_THE_IDLE_TIMEOUT = Duration.ofSeconds(13);
    private static final Duration PAST_THE_NETWORK_TIMEOUT = Duration.ofSeconds(16);

    enum Kind {
        KILL_INSTANCE,
        CRASH_DATABASE,
        CUT_DATABASE_CONNECTIONS,
        LOSE_COMMITS,
        LOSE_CONFIRMATIONS,
        LOSE_ANSWERS,
        PUBLISH,
        FREEZE_INSTANCE,
        FREEZE_DATABASE,
        READ_ONLY_DATABASE,
        PROMOTE_STANDBY
    }

    final Map<Kind, Integer> injected = new EnumMap<>(Kind.class);

    private final Random random;
    private final Deployment deployment;
    private final Calls calls;
    private final Load load;
    private final String realm;
    private final List<Kind> deck = new ArrayList<>();
    private int version;

    Faults(Random random, Deployment deployment, Calls calls, Load load, String realm) throws SQLException {
        this.random = random;
        this.deployment = deployment;
        this.calls = calls;
        this.load = load;
        this.realm = realm;
        this.version = storedVersions();
    }

    /** Kinds are dealt from a shuffled deck, so that none comes twice before each has come once. */
    void injectNext() throws IOException, SQLException {
        if (deck.isEmpty()) {
            Collections.addAll(deck, Kind.values());
            Collections.shuffle(deck, random);
        }
        Kind kind = deck.remove(0);
        switch (kind) {
            case KILL_INSTANCE -> deployment.killAndRestart(random.nextInt(2));
            case CRASH_DATABASE -> deployment.crashAndRestartDatabase();
            case CUT_DATABASE_CONNECTIONS -> deployment.relay.cutAll();
            case LOSE_COMMITS -> lose(kind, deployment.relay.commitsToLose, COMMITS_CUT);
            case LOSE_CONFIRMATIONS -> lose(kind, deployment.relay.confirmationsToLose, COMMITS_CUT);
            case LOSE_ANSWERS -> lose(kind, calls.answersToLose, ANSWERS_LOST);
            case PUBLISH -> publish();
            case FREEZE_INSTANCE -> deployment.freezeInstance(random.nextInt(2), () -> pause(PAST_THE_IDLE_TIMEOUT));
            case FREEZE_DATABASE -> freezeDatabase();
            case READ_ONLY_DATABASE -> makeReadOnly();
            case PROMOTE_STANDBY ->
                deployment.failOver(() -> load.untilCommand(load.commands.get() + COMMANDS_REPLICATED));
        }
        injected.merge(kind, 1, Integer::sum);
    }

    private void freezeDatabase() throws IOException {
        Freezer freezer = deployment.database.freeze();
        try (freezer) {
            pause(PAST_THE_NETWORK_TIMEOUT);
        }
    }

    private void makeReadOnly() throws SQLException {
        int retriesBefore = calls.retries.get();
        deployment.database.set("default_transaction_read_only", "on");
        load.until("refused writes", () -> calls.retries.get() > retriesBefore + 100);
        deployment.database.set("default_transaction_read_only", "off");
    }

    private static void pause(Duration length) {
        await().pollDelay(length).atMost(length.multipliedBy(2)).until(() -> true);
    }

    private void lose(Kind kind, Semaphore toLose, int count) {
        toLose.release(count);
        load.until(kind.name(), () -> toLose.availablePermits() == 0);
    }

    private void publish() throws SQLException {
        Calls.Reply reply = calls.send(
                random.nextInt(2),
                new Calls.Request(
                        "POST",
                        "/v1/rulesets/" + realm + "/versions",
                        Map.of("Authorization", "Bearer " + Service.ADMIN_KEY, "If-Match", '"' + ruleset() + '"'),
                        json(
                                        "{overrides: {xp: {minimumGain: %d}, bounties: {types: {explore: {xp: %d}}}}}",
                                        1 + random.nextInt(9), 100 + version)
                                .toString()));
        // A retry finds its own first copy in the way.
        assertThat(reply.status()).as(reply::text).isIn(reply.retried() ? List.of(201, 412) : List.of(201));
        version++;
        assertEveryVersionIsStoredOnce();
        load.until(
                "a payment under " + ruleset(),
                () -> calls.get(0, "/ledger?limit=1")
                        .at("/items/0/ruleset")
                        .asText()
                        .equals(ruleset()));
    }

    private String ruleset() {
        return realm + "@" + version;
    }

    void assertEveryVersionIsStoredOnce() throws SQLException {
        assertThat(storedVersions()).as("versions of the ruleset").isEqualTo(version);
    }

    private int storedVersions() throws SQLException {
        return deployment
                .database
                .sql("select 1 from ruleset_version where name = '" + realm + "'")
                .size();
    }
}
