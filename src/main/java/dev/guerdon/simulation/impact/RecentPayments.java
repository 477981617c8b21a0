package dev.guerdon.simulation.impact;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.loot.KillOutcome;
import dev.guerdon.live.loot.Kills;
import dev.guerdon.live.xp.AwardPaid;
import dev.guerdon.live.xp.XpAwarded;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.work.HeavyWork;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Streams a realm's latest XP awards and kills, newest first, in a read-only transaction. */
final class RecentPayments {
    /** Limits the search, so that a realm with few awards and kills does not have its whole feed scanned. */
    private static final int MAX_EVENTS_SEARCHED = 1_000_000;

    private RecentPayments() {}

    /** Passes each award with its event's number, and each kill with its outcome. A pruned kill is skipped. */
    static void read(
            String realm,
            int latest,
            BiConsumer<Long, XpAwarded> award,
            Consumer<AwardPaid> trackAward,
            BiConsumer<Kills.KillPaid, KillOutcome> kill) {
        Sql.RowAction payment = row -> {
            HeavyWork.stopIfAbandoned();
            String data = row.getString("data");
            if (row.getString("type").equals(Event.typeOf(XpAwarded.class))) {
                award.accept(row.getLong("number"), RecordJson.read(data, XpAwarded.class));
            } else if (row.getString("type").equals(Event.typeOf(AwardPaid.class))) {
                trackAward.accept(RecordJson.read(data, AwardPaid.class));
            } else {
                KillOutcome.stored(row)
                        .ifPresent(outcome -> kill.accept(RecordJson.read(data, Kills.KillPaid.class), outcome));
            }
        };
        Transaction.LONG_READ.run(() -> {
            Sql.stream("""
                    select number, type, data::jsonb - 'transaction' as data, packed, outcome, case when outcome is null then answer end as answer
                    from (select * from event where realm = ? and type in ('xpAwarded', 'awardPaid', 'killPaid')
                              and number > (select last_number from event_feed where realm = ?) - ?
                          order by number desc limit ?) e
                    left join lateral (select packed, outcome, answer from kill k
                          where k.realm = e.realm and k.id = (e.data ->> 'kill') collate "C" limit 1) k on true
                    order by number desc""", payment, realm, realm, MAX_EVENTS_SEARCHED, latest);
        });
    }
}
