package dev.guerdon.live.ledger;

import dev.guerdon.contract.model.EconomyRow;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.rules.values.Amounts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Sums up ledger entries for a report. The database does the sums, and reads only the period that is asked for. */
public final class Flows {
    /** A reversal moves things from a sink and to a source, so either kind counts on either side. */
    private static final String ACROSS_THE_BORDER = """
        select %s as name, case when from_kind in ('source', 'sink') then quantity else 0 end as gained,
            case when to_kind in ('source', 'sink') then quantity else 0 end as lost
        from chosen where from_kind in ('source', 'sink') or to_kind in ('source', 'sink')""";

    /** A move between one character's own accounts, as from mail to bag, is neither a gain nor a loss. */
    private static final String OF_CHARACTERS = """
        select name, gained, lost
        from chosen, lateral (values (to_kind, to_owner, quantity, 0), (from_kind, from_owner, 0, quantity)) side (kind, name, gained, lost)
        where side.kind %1$s and not (from_owner = to_owner and from_kind %1$s and to_kind %1$s)""".formatted(Account.OF_A_CHARACTER);

    public enum Grouping {
        REASON,
        CHARACTER,
        DAY
    }

    public record Sums(List<EconomyRow> rows, long totalRows) {}

    private Flows() {}

    public static Sums sum(String realm, EntryFilter filter, Grouping by, int count) {
        String amounts = switch (by) {
            case REASON -> ACROSS_THE_BORDER.formatted("coalesce(reason, cause)");
            case CHARACTER -> OF_CHARACTERS;
            case DAY -> ACROSS_THE_BORDER.formatted("(at at time zone 'UTC')::date");
        };
        String order = switch (by) {
            case REASON -> "sum(gained) + sum(lost) desc, name";
            case CHARACTER -> "sum(gained) desc, sum(lost), name";
            case DAY -> "name desc";
        };
        String sql = """
        with chosen as (select * from ledger_entry where realm = ? and %s)
        select name::text as key, least(sum(gained), ?)::bigint, least(sum(lost), ?)::bigint, count(*) over ()
        from (%s) amounts group by name order by %s limit ?""".formatted(filter.sql(), amounts, order);
        List<EconomyRow> rows = new ArrayList<>();
        long[] total = {0};
        Sql.RowAction keep = row -> {
            rows.add(new EconomyRow(row.getString(1), row.getLong(2), row.getLong(3)));
            total[0] = row.getLong(4);
        };
        Sql.forEach(sql, keep, filter.inRealm(realm, Amounts.MAX, Amounts.MAX, count));
        if (by == Grouping.DAY) {
            Collections.reverse(rows);
        }
        return new Sums(rows, total[0]);
    }
}
