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
        boolean moved = !command.movements().isEmpty();
        if (moved && command.events.isEmpty()) {
            command.announce();
        }
        command.journal.write(command.origin());
        EventStore.add(
                command.realm(),
                command.now(),
                command.events,
                moved ? command.origin().transaction() : null);
        Sql.executeForAll(
                "insert into timer (realm, kind, subject, due_at) select ?, * from unnest(?, ?, ?::timestamptz[])",
                command.timers,
                timer -> List.of(timer.kind(), timer.subject(), timer.dueAt()),
                command.realm());
        command.timersBroughtForward.forEach(timer -> bringForward(command.realm(), timer));
        if (command.request.idempotency() != null) {
            command.request
                    .idempotency()
                    .remember(command.realm(), answer, command.transactionOfAnswer(), command.now());
        }
        Transaction.afterCommit(() -> command.events.stream()
                .filter(Event.Settling.class::isInstance)
                .forEach(event -> settlements
                        .withTag("type", Event.typeOf(event.getClass()))
                        .increment()));
    }

    /** A locked row is a timer that is firing, so there is no need to wait for it. */
    private static void bringForward(String realm, Command.Timer timer) {
        String sql = """
                update timer set due_at = ? where realm = ? and ctid = any(array(
                    select ctid from timer where realm = ? and kind = ? and subject = ? for update skip locked))""";
        Sql.execute(sql, timer.dueAt(), realm, realm, timer.kind(), timer.subject());
    }
}
