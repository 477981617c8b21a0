package dev.guerdon.live.ledger;

import dev.guerdon.contract.model.LedgerAccount;
import dev.guerdon.contract.model.LedgerEntry;
import dev.guerdon.platform.database.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the ledger, newest first. */
public final class History {
    /** Must match the predicate of the partial indexes exactly, or PostgreSQL will not use them. */
    private static final String OF_A_CHARACTER = "in ('character', 'bag', 'lootList', 'mail', 'externalBag')";

    private History() {}

    /**
     * A character's entries. Each of {@code items} is an item id, or a base, which matches every piece of that base. If there are none, all match.
     */
    public static List<LedgerEntry> ofCharacter(
            String realm, String character, @Nullable String asset, List<String> items, long before, int count) {
        String side = """
                (select * from ledger_entry where realm = ? and %s and id < ?
                 and asset = coalesce(?::text, asset)
                 and (? or (asset in ('item', 'equipment') and (key = any(?) or split_part(key, '~', 1) = any(?))))
                 order by id desc limit ?)""";
        List<@Nullable Object> sideValues =
                Arrays.asList(realm, character, before, asset, items.isEmpty(), items, items, count);
        List<String> ways = List.of(
                "from_owner = ? and from_kind " + OF_A_CHARACTER,
                "to_owner = ? and to_kind " + OF_A_CHARACTER,
                "fell_for = ?");
        List<@Nullable Object> values = new ArrayList<>();
        ways.forEach(way -> values.addAll(sideValues));
        values.add(count);
        return Sql.query(
                ways.stream().map(side::formatted).collect(Collectors.joining(" union ")) + " order by id desc limit ?",
                History::entry,
                values.toArray());
    }

    public static List<LedgerEntry> ofRealm(String realm, long before, int count) {
        String sql = "select * from ledger_entry where realm = ? and id < ? order by id desc limit ?";
        return Sql.query(sql, History::entry, realm, before, count);
    }

    public static List<LedgerEntry> ofEquipment(String realm, String itemId, long before, int count) {
        String sql =
                "select * from ledger_entry where realm = ? and asset = 'equipment' and key = ? and id < ? order by id desc limit ?";
        return Sql.query(sql, History::entry, realm, itemId, before, count);
    }

    private static LedgerEntry entry(ResultSet row) throws SQLException {
        String key = row.getString("key");
        return new LedgerEntry(
                        row.getLong("id"),
                        Sql.instant(row, "at"),
                        row.getString("cause"),
                        row.getString("ruleset"),
                        new LedgerAccount(row.getString("from_kind"), row.getString("from_owner")),
                        new LedgerAccount(row.getString("to_kind"), row.getString("to_owner")),
                        row.getString("asset"),
                        row.getLong("quantity"))
                .key(key.isEmpty() ? null : key)
                .reference(row.getString("reference"))
                .note(row.getString("note"))
                .fellFor(row.getString("fell_for"));
    }
}
