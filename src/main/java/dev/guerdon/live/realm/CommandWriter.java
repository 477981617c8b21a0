package dev.guerdon.live.realm;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.events.EventStore;
import dev.guerdon.live.ledger.Holdings;
import dev.guerdon.platform.database.Pipeline;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.database.Writes;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;
import org.hibernate.JDBCException;

/** Stores commands' entities, movements, events, timers and answers, with one statement for each table. */
@Singleton
class CommandWriter {
    private final Meter.MeterProvider<Counter> settlements;

    CommandWriter(MeterRegistry metrics) {
        settlements = Counter.builder("guerdon.settlements")
                .description("Kills, awards, votes and bounties settled")
                .withRegistry(metrics);
    }

    /** Turns all that the command has done into rows, which wait in its {@link Command#writes}. */
    void prepare(Command command, String answer) {
        boolean moved = !command.movements().isEmpty();
        if (moved && command.events.isEmpty()) {
            command.announce();
        }
        Writes writes = command.writes();
        command.rows.write(writes);
        command.journal.write(command.origin(), writes);
        EventStore.add(
                writes,
                command.realm(),
                command.now(),
                command.events,
                moved ? command.origin().transaction() : null);
        for (Command.Timer timer : command.timers) {
            writes.add(
                    "insert into timer (realm, kind, subject, due_at) select * from unnest(?, ?, ?, ?::timestamptz[])",
                    command.realm(),
                    timer.kind(),
                    timer.subject(),
                    timer.dueAt());
        }
        if (command.request.idempotency() != null) {
            command.request.idempotency().remember(command, answer);
        }
    }

    /** Sends the rows of all these commands in one round trip, after whatever is in the pipeline. */
    void store(List<Command> prepared, Pipeline pipeline) {
        Writes all = new Writes();
        prepared.forEach(command -> all.addAll(command.writes()));
        all.addTo(pipeline);
        prepared.forEach(command ->
                command.timersBroughtForward.forEach(timer -> bringForward(pipeline, command.realm(), timer)));
        try {
            pipeline.run();
        } catch (JDBCException failure) {
            throw Holdings.explain(failure);
        }
        Transaction.afterCommit(() -> prepared.stream()
                .flatMap(command -> command.events.stream())
                .filter(Event.Settling.class::isInstance)
                .forEach(event -> settlements
                        .withTag("type", Event.typeOf(event.getClass()))
                        .increment()));
    }

    /** A locked row is a timer that is firing, so there is no need to wait for it. */
    private static void bringForward(Pipeline pipeline, String realm, Command.Timer timer) {
        String sql = """
                update timer set due_at = ? where realm = ? and ctid = any(array(
                    select ctid from timer where realm = ? and kind = ? and subject = ? for update skip locked))""";
        pipeline.add(sql, timer.dueAt(), realm, realm, timer.kind(), timer.subject());
    }
}
