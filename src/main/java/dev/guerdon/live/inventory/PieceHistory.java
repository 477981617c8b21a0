package dev.guerdon.live.inventory;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.History;
import dev.guerdon.live.ledger.Movement;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.database.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the ledger knows about a piece of equipment that its own row does not say. */
final class PieceHistory {
    private PieceHistory() {}

    /**
     * For each piece, the lowest quality of the ruleset version that made it, which its first entry names. It takes one
     * query, and reads each version once.
     */
    static Map<String, String> lowestQualitiesWhenMade(Command command, List<String> pieceIds) {
        String sql = """
                select array_agg(piece.id), (
                    select quality.key from ruleset_version v, jsonb_each(v.rules #> '{loot,qualities}') quality
                    where v.name = split_part(made.ruleset, '@', 1) and v.version = split_part(made.ruleset, '@', 2)::integer
                    order by (quality.value ->> 'rank')::numeric limit 1)
                from unnest(?) piece (id), lateral (
                    select e.ruleset from ledger_entry e where e.realm = ? and e.asset = 'equipment' and e.key = piece.id
                    order by e.id limit 1) made
                group by made.ruleset""";
        Map<String, String> qualities = new HashMap<>();
        Sql.RowAction keep = row -> {
            for (String id : (String[]) row.getArray(1).getArray()) {
                qualities.put(id, row.getString(2));
            }
        };
        if (!pieceIds.isEmpty()) {
            Sql.forEach(sql, keep, pieceIds, command.realm());
        }
        return qualities;
    }

    /** The account that the piece last moved to. Lock the piece first, so that it cannot move meanwhile. */
    static Optional<Account> lastPlace(Command command, String pieceId) {
        return placeInThisCommand(command, pieceId)
                .or(() -> History.lastOfPiece(command.realm(), pieceId).map(entry -> Account.of(entry.getTo())));
    }

    /** Empty unless the command itself has moved the piece. */
    static Optional<Account> placeInThisCommand(Command command, String pieceId) {
        Asset piece = Bundle.item(pieceId);
        return command.movements().stream()
                .filter(moved -> moved.asset().equals(piece))
                .reduce((earlier, later) -> later)
                .map(Movement::to);
    }
}
