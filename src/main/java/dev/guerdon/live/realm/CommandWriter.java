package dev.guerdon.live.realm;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.events.EventStore;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transaction;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;

/** Stores a command's movements, events, timers and answer, with one statement for each table. */
@Singleton
class CommandWriter {
    private final Meter.MeterProvider<Counter> settlements;

    CommandWriter(MeterRegistry metrics) {
        settlements = Counter.builder("guerdon.settlements")
                .description("Kills, awards, votes and bounties settled")
                .withRegistry(metrics);
    }

    void store(Command command, String answer) {
        command.journal.write(command.now(), command.request.note());
        EventStore.add(command.realm(), command.now(), command.events);
        Sql.executeForAll(
                "insert into timer (realm, kind, subject, due_at) select ?, * from unnest(?, ?, ?::timestamptz[])",
                command.timers,
                timer -> List.of(timer.kind(), timer.subject(), timer.dueAt()),
                command.realm());
        if (command.request.idempotency() != null) {
            command.request.idempotency().remember(command.realm(), answer, command.now());
        }
        Transaction.afterCommit(() -> command.events.stream()
                .filter(Event.Settling.class::isInstance)
                .forEach(event -> settlements
                        .withTag("type", Event.typeOf(event.getClass()))
                        .increment()));
    }
}
