package dev.guerdon.live.ledger;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.LedgerAccount;
import dev.guerdon.contract.model.LedgerEntry;
import dev.guerdon.platform.database.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the ledger's entries. Lists are newest first, but a transaction's entries are in the order that they were made. */
public final class History {
    /** Named, so that a column that a later release adds does not fail the statements that are already prepared. */
    private static final String ENTRIES = """
        select id, at, transaction, made_by, reason, note, cause, reference, ruleset, fell_for,
            from_kind, from_owner, to_kind, to_owner, asset, key, quantity
        from ledger_entry where realm = ? and\s""";

    private History() {}

    public static List<LedgerEntry> ofRealm(String realm, EntryFilter filter, int count) {
        return Sql.query(newestFirst(filter), History::entry, filter.inRealm(realm, count));
    }

    public static List<LedgerEntry> ofCharacter(String realm, String character, EntryFilter filter, int count) {
        List<EntryFilter> ways = ways(filter, character);
        String sql = ways.stream().map(way -> "(" + newestFirst(way) + ")").collect(Collectors.joining(" union "));
        Stream<Object> values = ways.stream().flatMap(way -> Stream.of(way.inRealm(realm, count)));
        return Sql.query(
                sql + " order by id desc limit ?",
                History::entry,
                Stream.concat(values, Stream.of(count)).toArray());
    }

    /** The ways in which an entry can be a character's. Each has an index. */
    static List<EntryFilter> ways(EntryFilter filter, String character) {
        return List.of(
                leaving(filter, character),
                filter.and("to_owner = ? and to_kind " + Account.OF_A_CHARACTER, character),
                filter.and("fell_for = ?", character));
    }

    private static EntryFilter leaving(EntryFilter filter, String character) {
        return filter.and("from_owner = ? and from_kind " + Account.OF_A_CHARACTER, character);
    }

    public static Optional<LedgerEntry> lastOfPiece(String realm, String itemId) {
        return ofRealm(realm, EntryFilter.ALL.ofPiece(itemId), 1).stream().findFirst();
    }

    /** The last time since an entry that some of an asset went from the character to anyone else. */
    public static Optional<LedgerEntry> lastSpending(String realm, String character, Asset asset, long sinceEntry) {
        EntryFilter spent = leaving(EntryFilter.ALL.of(asset).and("id > ?", sinceEntry), character)
                .and("not (to_owner = ? and to_kind " + Account.OF_A_CHARACTER + ")", character);
        return ofRealm(realm, spent, 1).stream().findFirst();
    }

    private static String newestFirst(EntryFilter filter) {
        return ENTRIES + filter.sql() + " order by id desc limit ?";
    }

    /** The time need only be right to the millisecond. */
    public static List<LedgerEntry> ofTransaction(String realm, String id, Instant at) {
        String sql = ENTRIES + "at between ? and ? and transaction = ? order by id";
        return Sql.query(sql, History::entry, realm, at, at.plusMillis(1), id);
    }

    /** Takes each transaction's exact time, by its id. */
    public static List<LedgerEntry> ofTransactions(String realm, Map<String, Instant> times, int most) {
        if (times.isEmpty()) {
            return List.of();
        }
        return Sql.query(
                ENTRIES
                        + "at between ? and ? and at = any(?::timestamptz[]) and transaction = any(?) order by id limit ?",
                History::entry,
                realm,
                Collections.min(times.values()),
                Collections.max(times.values()),
                times.values().stream().map(Instant::toString).toList(),
                times.keySet(),
                most);
    }

    private static LedgerEntry entry(ResultSet row) throws SQLException {
        String transaction = row.getString("transaction");
        String cause = row.getString("cause");
        return new LedgerEntry(
                        row.getLong("id"),
                        Sql.instant(row, "at"),
                        cause,
                        row.getString("ruleset"),
                        new LedgerAccount(row.getString("from_kind"), row.getString("from_owner")),
                        new LedgerAccount(row.getString("to_kind"), row.getString("to_owner")),
                        row.getString("asset"),
                        row.getLong("quantity"))
                .key(new Asset(row.getString("asset"), row.getString("key")).shownKey())
                .transaction(transaction)
                .reason(transaction == null ? null : requireNonNullElse(row.getString("reason"), cause))
                .by(row.getString("made_by"))
                .reference(row.getString("reference"))
                .note(row.getString("note"))
                .fellFor(row.getString("fell_for"));
    }
}
