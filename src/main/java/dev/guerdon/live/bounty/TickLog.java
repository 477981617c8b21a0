package dev.guerdon.live.bounty;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.Decision;
import dev.guerdon.rules.bounty.Effect;
import dev.guerdon.rules.bounty.Observation;
import dev.guerdon.rules.bounty.Orders;
import dev.guerdon.rules.bounty.Settlement;
import dev.guerdon.rules.bounty.Tick;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** Plays each tick only once. A tick's number is its idempotency key, and the latest answers are kept for retries. */
final class TickLog {
    private static final int ANSWERS_KEPT = 50;

    /** The contract's TickResult. */
    @RegisterForReflection
    record Answer(
            long tick,
            String ruleset,
            long treasury,
            List<Decision> decisions,
            List<Orders.Order> orders,
            List<Orders.Zone> warningZones,
            List<String> escorted,
            List<Settlement> settlements) {}

    private record Played(long tick, String fingerprint, String answer) {}

    private TickLog() {}

    /** Takes each report as it was sent, and returns each answer as JSON. */
    static List<String> play(Command command, StoredKingdom stored, List<JsonNode> reports) {
        List<String> answers = new ArrayList<>();
        List<Played> played = new ArrayList<>();
        for (int i = 0; i < reports.size(); i++) {
            Observation seen = RecordJson.convert(reports.get(i), Observation.class);
            String fingerprint = DigestUtils.sha256Hex(Format.canonical(reports.get(i)));
            Optional<String> first = seen.tick() <= stored.kingdom().state().tick()
                    ? firstAnswer(command, stored, seen.tick(), fingerprint)
                    : Optional.empty();
            if (first.isEmpty()) {
                played.add(new Played(seen.tick(), fingerprint, advance(command, stored, seen, "/ticks/" + i)));
            }
            answers.add(first.orElseGet(() -> played.get(played.size() - 1).answer()));
        }
        if (!played.isEmpty()) {
            stored.save();
            keep(command, stored, played);
        }
        return answers;
    }

    private static String advance(Command command, StoredKingdom stored, Observation seen, String pointer) {
        Effect.Applied<Tick.Result> tick = stored.apply(Tick.advance(stored.kingdom(), seen, stored.rules()), pointer);
        Orders orders = tick.value().orders();
        return RecordJson.write(new Answer(
                seen.tick(),
                command.ruleset().ref(),
                tick.kingdom().treasury(),
                tick.value().decisions(),
                orders.orders(),
                orders.warningZones(),
                orders.escorted(),
                tick.settled().stream().map(Settlement.Closed::settlement).toList()));
    }

    private static Optional<String> firstAnswer(Command command, StoredKingdom stored, long tick, String fingerprint) {
        return Sql.first(
                "select fingerprint, answer, transaction from tick_answer where realm = ? and kingdom = ? and tick = ?",
                row -> {
                    if (!row.getString(1).equals(fingerprint)) {
                        throw new Refusal(
                                ErrorCode.IDEMPOTENCY_KEY_REUSED, Phrase.of("kingdoms.tickPlayedOtherwise", tick));
                    }
                    command.repeatsPartOf(row.getString(3));
                    return row.getString(2);
                },
                command.realm(),
                stored.id(),
                tick);
    }

    private static void keep(Command command, StoredKingdom stored, List<Played> played) {
        String sql =
                "insert into tick_answer (realm, kingdom, tick, fingerprint, answer, transaction) values (?, ?, ?, ?, ?, ?)";
        played.forEach(one -> Sql.execute(
                sql,
                command.realm(),
                stored.id(),
                one.tick,
                one.fingerprint,
                one.answer,
                command.transactionOfAnswer()));
        Sql.execute("""
                delete from tick_answer where realm = ? and kingdom = ?
                and tick <= (select tick from tick_answer where realm = ? and kingdom = ? order by tick desc offset ? limit 1)""", command.realm(), stored.id(), command.realm(), stored.id(), ANSWERS_KEPT);
    }
}
