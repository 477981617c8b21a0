package dev.guerdon.live.ledger;

import dev.guerdon.contract.model.Audit;
import dev.guerdon.contract.model.AuditDifference;
import dev.guerdon.contract.model.LedgerAccount;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;

/** The queries that audit a realm's holdings against its ledger, and that advance its checkpoint. */
public final class LedgerSums {
    private static final int MAX_DIFFERENCES = 1000;
    private static final int ENTRIES_SUMMED_AT_ONCE = 100_000;
    public static final List<String> WITH_BALANCE = Arrays.stream(Account.Kind.values())
            .filter(Account.Kind::hasBalance)
            .map(Account.Kind::stored)
            .toList();

    /** Selects the debit and the credit of each entry in a range of ids, for the accounts that have a balance. */
    private static final String SIDES = """
            select side.kind, side.owner, asset, key, side.quantity
            from ledger_entry e, lateral (values (from_kind, from_owner, -e.quantity), (to_kind, to_owner, e.quantity)) side (kind, owner, quantity)
            where realm = ? and id > ? and id <= ? and side.kind = any(?)""";

    private LedgerSums() {}

    /**
     * Compares the stored holdings with the ledger's sums, starting from the checkpoint unless {@code full}. The
     * database does the sums, so the service's memory does not grow with the ledger. Call it in a snapshot transaction.
     * During an erasure some entries have the former id and some the alias, so the two count as one.
     */
    public static Audit audit(String realm, boolean full) {
        long from = full ? 0 : checkpoint(realm);
        List<AuditDifference> differences = Sql.query(
                """
                select kind, coalesce(alias, owner) as owner, asset, key, sum(ledger)::bigint as ledger, sum(stored)::bigint as stored from (
                    select kind, owner, asset, key, sum(ledger) as ledger, sum(stored) as stored from (
                        select kind, owner, asset, key, quantity as ledger, 0 as stored from (%s) since
                        union all select kind, owner, asset, key, quantity, 0 from audit_sum where realm = ? and ?
                        union all select kind, owner, asset, key, 0, quantity from holding where realm = ?) both_ways
                    group by kind, owner, asset, key having sum(ledger) <> sum(stored)) differing
                left join erasure on realm = ? and former_id = owner and kind %s
                group by 1, 2, 3, 4 having sum(ledger) <> sum(stored) order by 1, 2, 3, 4 limit ?""".formatted(SIDES, Account.OF_A_CHARACTER),
                LedgerSums::difference,
                realm,
                from,
                Long.MAX_VALUE,
                WITH_BALANCE,
                realm,
                !full,
                realm,
                realm,
                MAX_DIFFERENCES);
        String count = "select count(*) from ledger_entry where realm = ? and id > ?";
        long entries = Sql.first(count, row -> row.getLong(1), realm, from).orElseThrow();
        return new Audit(differences.isEmpty(), entries, differences);
    }

    private static AuditDifference difference(ResultSet row) throws SQLException {
        String key = row.getString("key");
        return new AuditDifference(
                        new LedgerAccount(row.getString("kind"), row.getString("owner")),
                        row.getString("asset"),
                        row.getLong("ledger"),
                        row.getLong("stored"))
                .key(key.isEmpty() ? null : key);
    }

    static List<String> realmsPastTheirCheckpoint() {
        return Sql.query("""
                select r.id from realm r left join audit_checkpoint c on c.realm = r.id
                where (select max(id) from ledger_entry e where e.realm = r.id) > coalesce(through_entry, 0)""", row -> row.getString(1));
    }

    /**
     * The id up to which all the realm's entries are committed. Ids can commit out of order, so this waits for the
     * commands in progress, and blocks new ones meanwhile.
     */
    static long lastSettledEntry(String realm) {
        Journal.pauseWriters(realm);
        return Sql.first("select max(id) from ledger_entry where realm = ?", row -> row.getLong(1), realm)
                .orElseThrow();
    }

    /**
     * Moves the checkpoint a limited number of entries towards the goal, because summing a long gap at once would time
     * out on every attempt. Returns true if the goal is not reached yet.
     */
    static boolean moveCheckpoint(String realm, long goal) {
        lockCheckpoint(realm);
        long from = checkpoint(realm);
        String endOfStep = "select id from ledger_entry where realm = ? and id > ? order by id offset ? limit 1";
        long through = Sql.first(
                        endOfStep, row -> Math.min(goal, row.getLong(1)), realm, from, ENTRIES_SUMMED_AT_ONCE - 1)
                .orElse(goal);
        if (through > from) {
            Sql.execute("""
                    merge into audit_sum a
                    using (select ?::text as realm, kind, owner, asset, key, sum(quantity) as change from (%s) since
                           group by kind, owner, asset, key having sum(quantity) <> 0) c
                    on (a.realm, a.kind, a.owner, a.asset, a.key) = (c.realm, c.kind, c.owner, c.asset, c.key)
                    when matched and a.quantity + c.change = 0 then delete
                    when matched then update set quantity = a.quantity + c.change
                    when not matched then insert values (c.realm, c.kind, c.owner, c.asset, c.key, c.change)""".formatted(SIDES), realm, realm, from, through, WITH_BALANCE);
            Sql.execute(
                    "insert into audit_checkpoint values (?, ?) on conflict (realm) do update set through_entry = excluded.through_entry",
                    realm,
                    through);
        }
        return through < goal;
    }

    static void lockCheckpoint(String realm) {
        Locks.take("checkpoint\n" + realm);
    }

    private static long checkpoint(String realm) {
        return Sql.first("select through_entry from audit_checkpoint where realm = ?", row -> row.getLong(1), realm)
                .orElse(0L);
    }
}
