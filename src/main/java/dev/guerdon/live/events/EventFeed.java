package dev.guerdon.live.events;

import dev.guerdon.contract.model.EventPage;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.platform.work.Chores;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Serves each realm's events by long polling. A waiting reader holds no thread and no database connection. */
@Startup
@Singleton
public class EventFeed {
    private static final Duration PAUSE = Duration.ofMillis(200);
    private static final int MAX_WAITING = 2000;

    private record Waiting(String realm, long after, CompletableFuture<Boolean> woken) {}

    private final Set<Waiting> waiting = ConcurrentHashMap.newKeySet();

    EventFeed(Chores chores, MeterRegistry metrics) {
        Gauge.builder("guerdon.event.readers.waiting", waiting::size)
                .description("Readers that wait for a realm's next event")
                .register(metrics);
        chores.every(PAUSE, "event-sequencer", () -> {
            for (String realm : Transaction.READ.call(EventStore::realmsToNumber)) {
                Transaction.unlessLocked(() -> Transaction.GIVING_WAY.call(() -> EventStore.numberSome(realm)));
            }
            wakeReaders();
        });
    }

    /**
     * Reads the events after the cursor, waiting for one if there are none. The queries block the thread, but the wait
     * does not. Pending events are numbered first, so that a caller sees the events of its own last command.
     */
    public Uni<EventPage> read(String realm, @Nullable Long cursor, int count, Duration wait) {
        numberPending(realm);
        EventPage page = page(realm, cursor, count);
        if (!page.getItems().isEmpty() || wait.isZero()) {
            return Uni.createFrom().item(page);
        }
        if (waiting.size() >= MAX_WAITING) {
            throw Failures.busy();
        }
        Waiting reader = new Waiting(realm, page.getNextAfter(), new CompletableFuture<>());
        return Uni.createFrom()
                .completionStage(() -> {
                    waiting.add(reader);
                    return reader.woken();
                })
                .ifNoItem()
                .after(wait)
                .recoverWithItem(false)
                .onTermination()
                .invoke(() -> waiting.remove(reader))
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .map(woken -> woken ? page(realm, reader.after(), count) : page);
    }

    /** If a frozen instance is numbering this realm, a reader gets what has been numbered so far. */
    public static void numberPending(String realm) {
        Transaction.unlessLocked(() -> Transaction.WRITE.call(() -> EventStore.numberSome(realm)));
    }

    private static EventPage page(String realm, @Nullable Long cursor, int count) {
        return Transaction.READ.call(() -> EventStore.read(realm, cursor, count));
    }

    /** Asks the database which feeds have new events, because another instance may have numbered them. */
    private void wakeReaders() {
        List<Waiting> readers = List.copyOf(waiting);
        if (!readers.isEmpty()) {
            Set<String> realms = readers.stream().map(Waiting::realm).collect(Collectors.toSet());
            Map<String, Long> last = Transaction.READ.call(() -> EventStore.lastNumbers(realms));
            readers.stream()
                    .filter(reader -> last.getOrDefault(reader.realm(), 0L) > reader.after())
                    .forEach(reader -> reader.woken().complete(true));
        }
    }
}
