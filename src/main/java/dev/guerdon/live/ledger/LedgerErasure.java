package dev.guerdon.live.ledger;

import dev.guerdon.platform.database.Sql;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes an erased character's id and notes out of the ledger. A trigger allows this change, and no other. */
public final class LedgerErasure {
    private static final int AT_ONCE = 2000;

    private record Found(long id, Instant at, @Nullable String notedTransaction) {}

    private LedgerErasure() {}

    /** Rewrites some of the character's entries, and returns true if there may be more. */
    public static boolean renameSome(String realm, String id, String alias) {
        for (EntryFilter way : History.ways(EntryFilter.ALL, id)) {
            List<Found> found = Sql.query(
                    "select id, at, case when note is not null then transaction end from ledger_entry where realm = ? and "
                            + way.sql() + " limit ?",
                    row -> new Found(row.getLong(1), Sql.instant(row, "at"), row.getString(3)),
                    way.inRealm(realm, AT_ONCE));
            if (!found.isEmpty()) {
                rename(realm, id, alias, found);
                removeNotesOfTheirTransactions(realm, found);
                return true;
            }
        }
        return false;
    }

    private static void rename(String realm, String id, String alias, List<Found> entries) {
        String sql = """
        update ledger_entry e set note = null,
            from_owner = case when from_owner = was and from_kind %1$s then becomes else from_owner end,
            to_owner = case when to_owner = was and to_kind %1$s then becomes else to_owner end,
            fell_for = case when fell_for = was then becomes else fell_for end
        from (select ?::text as realm, ?::text as was, ?::text as becomes, * from unnest(?::bigint[], ?::timestamptz[]) given (id, at)) c
        where e.realm = c.realm and e.id = c.id and e.at = c.at""".formatted(Account.OF_A_CHARACTER);
        Sql.executeForAll(sql, entries, entry -> List.of(entry.id(), entry.at()), realm, id, alias);
    }

    /** A command's note is on all its entries, even those between other characters. */
    private static void removeNotesOfTheirTransactions(String realm, List<Found> entries) {
        Sql.executeForAll(
                "update ledger_entry set note = null where realm = ? and at = any(?::timestamptz[]) and transaction = any(?) and note is not null",
                entries.stream()
                        .filter(entry -> entry.notedTransaction() != null)
                        .toList(),
                entry -> Arrays.asList(entry.at(), entry.notedTransaction()),
                realm);
    }

    /** Call it once every entry has the alias. Later checkpoints may have added to the alias already. */
    public static void renameInCheckpoint(String realm, String id, String alias) {
        LedgerSums.lockCheckpoint(realm);
        Sql.execute("""
        with former as (delete from audit_sum where realm = ? and kind %s and owner = ? returning *)
        insert into audit_sum as a select realm, kind, ?, asset, key, quantity from former
        on conflict (realm, kind, owner, asset, key) do update set quantity = a.quantity + excluded.quantity""".formatted(Account.OF_A_CHARACTER), realm, id, alias);
    }
}
