package dev.guerdon.live.trade;

import dev.guerdon.contract.model.ExportedPurchase;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.rules.loot.Offer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Who has taken which offer, and when. A buyer's lock guards its rows. */
public final class PurchaseLog {
    private PurchaseLog() {}

    static void add(Command command, String buyer, String offer, int times) {
        Sql.execute(
                "insert into purchase (realm, transaction, buyer, offer, times, at) values (?, ?, ?, ?, ?, ?)",
                command.realm(),
                command.origin().transaction(),
                buyer,
                offer,
                times,
                command.now());
    }

    /** What is left of each limit, by the offer's key. Offers with no limit are left out. */
    static Map<String, Long> remaining(Command command, String buyer, Map<String, Offer> offers) {
        Map<String, Long> remaining = new LinkedHashMap<>();
        List<String> periodStarts = new ArrayList<>();
        offers.forEach((key, offer) -> {
            if (offer.limit() != null) {
                remaining.put(key, (long) offer.limit().count());
                periodStarts.add(Objects.toString(offer.limit().periodStart(command.now()), "-infinity"));
            }
        });
        String sql = """
        select limited.offer, (select sum(times) from purchase p where realm = ? and buyer = ? and p.offer = limited.offer collate "C" and at >= since)
        from unnest(?, ?::timestamptz[]) limited (offer, since)""";
        if (!remaining.isEmpty()) {
            Sql.forEach(
                    sql,
                    row -> remaining.merge(
                            row.getString(1), row.getLong(2), (count, taken) -> Math.max(0, count - taken)),
                    command.realm(),
                    buyer,
                    List.copyOf(remaining.keySet()),
                    periodStarts);
        }
        return remaining;
    }

    /** Gives the purchase back to its offer's limit. */
    static void remove(Command command, String transaction) {
        Sql.execute("delete from purchase where realm = ? and transaction = ?", command.realm(), transaction);
    }

    public static List<ExportedPurchase> of(Command command, String buyer) {
        return Sql.query(
                "select transaction, offer, times, at from purchase where realm = ? and buyer = ? order by at desc",
                row -> new ExportedPurchase(row.getString(1), row.getString(2), row.getLong(3), Sql.instant(row, "at")),
                command.realm(),
                buyer);
    }

    public static void forget(Command command, String buyer) {
        Sql.execute("delete from purchase where realm = ? and buyer = ?", command.realm(), buyer);
    }
}
