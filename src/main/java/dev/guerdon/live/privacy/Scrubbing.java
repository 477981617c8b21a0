package dev.guerdon.live.privacy;

import dev.guerdon.live.events.EventStore;
import dev.guerdon.live.ledger.Journal;
import dev.guerdon.live.ledger.LedgerErasure;
import dev.guerdon.live.loot.Involvement;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.work.Chores;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/**
 * Replaces the ids of erased characters in everything that a realm has stored, a small transaction at a time. How far it
 * has come is stored too, so any instance can go on with it. Erasures that wait together share one pass.
 */
@Startup
@Singleton
class Scrubbing {
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final int IN_ONE_PASS = 100;

    /** One part of the work. It returns the key to go on after, or nothing when it is done. */
    private interface Place {
        Optional<String> scrubSome(String realm, Map<String, String> aliases, String afterKey);
    }

    private record Pending(String id, String alias, int place, String afterKey) {}

    /**
     * A place's index is stored, so keep their order. A command can copy an id from the places before the pause into an
     * answer of its own, so those come first, and the pause waits for such commands to end.
     */
    private static final List<Place> PLACES = List.of(
            untilDone((realm, erased) -> LedgerErasure.renameSome(realm, erased.getKey(), erased.getValue())),
            untilDone((realm, erased) -> {
                LedgerErasure.renameInCheckpoint(realm, erased.getKey(), erased.getValue());
                return false;
            }),
            untilDone((realm, erased) -> Involvement.renameInSomeVotes(realm, erased.getKey(), erased.getValue())),
            StoredJson.KILLS::scrubSome,
            StoredJson.TRANSACTIONS::scrubSome,
            (realm, aliases, afterKey) -> {
                Journal.pauseWriters(realm);
                return Optional.empty();
            },
            StoredJson.RETRIES::scrubSome,
            (realm, aliases, afterKey) -> EventStore.numberSome(realm) ? Optional.of("") : Optional.empty(),
            StoredJson.EVENTS::scrubSome);

    Scrubbing(Chores chores) {
        chores.every(PAUSE, "erasures", Scrubbing::scrubAll);
    }

    /** For a place that finds its rows by the id. It does one character after another, and its key is the last one's alias. */
    private static Place untilDone(BiPredicate<String, Map.Entry<String, String>> scrubSome) {
        return (realm, aliases, afterKey) -> aliases.entrySet().stream()
                .filter(erased -> erased.getValue().compareTo(afterKey) > 0)
                .min(Map.Entry.comparingByValue())
                .map(erased -> scrubSome.test(realm, erased) ? afterKey : erased.getValue());
    }

    /** Realms take turns. */
    private static void scrubAll() {
        AtomicBoolean advanced = new AtomicBoolean(true);
        while (advanced.getAndSet(false) && !Thread.currentThread().isInterrupted()) {
            for (String realm : Transaction.READ.call(() -> Sql.query(
                    "select distinct realm from erasure where former_id is not null", row -> row.getString(1)))) {
                Transaction.unlessLocked(
                        () -> advanced.compareAndSet(false, Transaction.MAINTENANCE.call(() -> advance(realm))));
            }
        }
    }

    /** Takes the erasures that have come furthest one step on. Returns false if another instance is at it. */
    private static boolean advance(String realm) {
        if (!Locks.tryToTake("erasures\n" + realm)) {
            return false;
        }
        List<Pending> pending = Sql.query(
                "select former_id, alias, place, after_key from erasure where realm = ? and former_id is not null order by place desc, after_key desc, at limit ?",
                row -> new Pending(row.getString(1), row.getString(2), row.getInt(3), row.getString(4)),
                realm,
                IN_ONE_PASS);
        if (pending.isEmpty()) {
            return false;
        }
        Pending first = pending.get(0);
        Map<String, String> aliases = pending.stream()
                .filter(other ->
                        other.place() == first.place() && other.afterKey().equals(first.afterKey()))
                .collect(Collectors.toMap(Pending::id, Pending::alias));
        Optional<String> next = PLACES.get(first.place()).scrubSome(realm, aliases, first.afterKey());
        int place = next.isPresent() ? first.place() : first.place() + 1;
        Sql.execute(
                "update erasure set place = ?, after_key = ?, former_id = case when ? then former_id end where realm = ? and alias = any(?)",
                place,
                next.orElse(""),
                place < PLACES.size(),
                realm,
                aliases.values());
        return true;
    }
}
