package dev.guerdon.live.events;

import dev.guerdon.live.ledger.LedgerSums;
import dev.guerdon.platform.database.Sql;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the accounts held just after one event. That is what they hold now, less the movements of the later events and
 * of those that have no number yet. So every page is of one moment, and no transaction stays open between pages.
 */
public final class HoldingSnapshot {
    /** Where a page ends. No part of it can hold a control character. */
    public record Position(long eventNumber, String kind, String owner, String asset, String key) {
        public static Optional<Position> parse(String text) {
            String[] parts = text.split("\n", -1);
            return parts.length == 5 && parts[0].matches("[0-9]{1,16}")
                    ? Optional.of(new Position(Long.parseLong(parts[0]), parts[1], parts[2], parts[3], parts[4]))
                    : Optional.empty();
        }

        @Override
        public String toString() {
            return String.join("\n", Long.toString(eventNumber), kind, owner, asset, key);
        }
    }

    /** The quantity is 0 for what was not held yet. */
    public record Row(Position position, long quantity) {}

    private HoldingSnapshot() {}

    public static Position start(String realm) {
        return new Position(EventStore.extent(realm).last(), "", "", "", "");
    }

    /** Call it in a snapshot transaction. */
    public static List<Row> after(String realm, Position last, int count) {
        EventStore.Extent feed = EventStore.extent(realm);
        long number = EventStore.requireKept(Math.min(last.eventNumber(), feed.last()), feed);
        String sql = """
        with later as (
            select at, data ->> 'transaction' as transaction from event where realm = ? and number > ?
            union all select at, data ->> 'transaction' from event_outbox where realm = ?),
        undone as (
            select side.kind, side.owner, asset, key, side.quantity
            from later, lateral (select * from ledger_entry e where e.realm = ? and e.at = later.at
                    and e.transaction = later.transaction collate "C" offset 0) e,
                lateral (values (from_kind, from_owner, e.quantity), (to_kind, to_owner, -e.quantity)) side (kind, owner, quantity)
            where side.kind = any(?) and (side.kind, side.owner, asset, key) > (?, ?, ?, ?)),
        held as (
            select kind, owner, asset, key, quantity from holding
            where realm = ? and (kind, owner, asset, key) > (?, ?, ?, ?) order by 1, 2, 3, 4 limit ?)
        select kind, owner, asset, key, sum(quantity)::bigint from (table held union all table undone) both_ways
        group by 1, 2, 3, 4 order by 1, 2, 3, 4 limit ?""";
        List<String> place = List.of(last.kind(), last.owner(), last.asset(), last.key());
        Object[] values = Stream.of(
                        List.of(realm, number, realm, realm, LedgerSums.WITH_BALANCE),
                        place,
                        List.of(realm),
                        place,
                        List.of(count, count))
                .flatMap(List::stream)
                .toArray();
        return Sql.query(
                sql,
                row -> new Row(
                        new Position(number, row.getString(1), row.getString(2), row.getString(3), row.getString(4)),
                        row.getLong(5)),
                values);
    }
}
