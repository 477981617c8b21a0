package dev.guerdon.testing;

import java.sql.SQLException;
import java.time.LocalDate;

/**
 * Days of play, written straight into the ledger in the columns of release 1.0.0. A party of five kills a monster, shares
 * its gold and two drops, and one of them spends. Party 7 has {@code hunter-0007-0} to {@code hunter-0007-4}.
 */
public record LongLedger(String realm, LocalDate firstDay, int days) {
    public static final int KILLS_A_DAY = 12_500;
    public static final int ENTRIES_A_DAY = 8 * KILLS_A_DAY;
    public static final int GOLD_OF_A_KILL = 100;
    public static final int GOLD_SPENT = 15;
    private static final int PARTIES = 2000;

    /** A query for each kill's number {@code n}, {@code id}, time and {@code party}. Party 0 makes one kill in a hundred. */
    public String kills() {
        return """
        select n, left(md5(n::text), 24) as id, timestamptz '%s 00:00Z' + n * (interval '24 hours' / %d) as at,
            'hunter-' || lpad((case when n %% 100 = 0 then 0 else 1 + n %% %d %% %d end)::text, 4, '0') || '-' as party
        from generate_series(0, %d) n""".formatted(firstDay, KILLS_A_DAY, KILLS_A_DAY, PARTIES - 1, days * KILLS_A_DAY - 1);
    }

    /** The partitions for its days must exist. */
    public void writeTo(Database database) throws SQLException {
        database.sql("""
        insert into realm_character (realm, id, level, race, turns_on_enemy_planes)
        select '%s', 'hunter-' || lpad(party::text, 4, '0') || '-' || seat, 5, 'angel', 0
        from generate_series(0, %d) party, generate_series(0, 4) seat""".formatted(realm, PARTIES - 1));
        database.sql("""
        insert into ledger_entry (realm, at, ruleset, cause, reference, from_kind, from_owner, to_kind, to_owner, asset, key, quantity)
        select '%s', at, 'default@1', moved.* from (%s offset 0) kill, lateral (
            select 'kill', id, 'source', 'monsters', 'character', party || seat, 'gold', '', %d from generate_series(0, 4) seat
            union all select 'kill', id, 'source', 'monsters', 'bag', party || seat, 'item', 'tusk', 1 from generate_series(0, 1) seat
            union all select 'consumption', null, 'character', party || n %% 500 / 100, 'sink', 'consumed', 'gold', '', %d) moved""".formatted(realm, kills(), GOLD_OF_A_KILL / 5, GOLD_SPENT));
    }
}
