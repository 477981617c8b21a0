package dev.guerdon.limits;

import static dev.guerdon.testing.Json.json;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.LongLedger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;

/** The recorded database of release 1.0.0, as it would be after a hundred more days of play. */
final class BusyFirstRelease {
    static final LongLedger LEDGER = new LongLedger("avalon", LocalDate.of(2030, 3, 4), 100);
    static final LocalDate TODAY = LEDGER.firstDay().plusDays(LEDGER.days());
    private static final Path RECORDED = Path.of("src/test/resources/releases/1.0.0");

    private BusyFirstRelease() {}

    static String gameKey() throws IOException {
        return json(Files.readString(RECORDED.resolve("keys.json"))).get("game").asText();
    }

    /** With holdings that match the ledger, and a checkpoint at its end. */
    static void loadLedger(Database database) throws IOException, SQLException {
        database.sql(Files.readString(RECORDED.resolve("database.sql")));
        LEDGER.writeTo(database);
        database.sql("""
        insert into holding select realm, kind, owner, asset, key, sum(change)
        from ledger_entry, lateral (values (from_kind, from_owner, -quantity), (to_kind, to_owner, quantity)) side (kind, owner, change)
        where owner like 'hunter-%' group by 1, 2, 3, 4, 5;
        delete from audit_sum where realm = 'avalon';
        insert into audit_sum select * from holding where realm = 'avalon';
        update audit_checkpoint set through_entry = (select last_value from ledger_entry_id) where realm = 'avalon'""");
    }

    /**
     * The game names every kill, so all of them are kept. Each is a copy of a recorded one. Answers are kept for 15 days and
     * events for 30, and one kill in ten has had a vote.
     */
    static void loadKills(Database database) throws SQLException {
        database.sql("""
        insert into kill select 'avalon', played.id, played.at, md5(played.id) || md5(party),
            replace(replace(replace(replace(replace(answer, recorded.id, played.id),
                '"gold":[', (select '"gold":[' || string_agg('{"character":"' || party || seat || '","amount":20},', '') from generate_series(2, 4) seat)),
                '"ada"', '"' || party || '0"'), ' of ada', ' of ' || party || '0'), '"bo"', '"' || party || '1"')
        from (%1$s offset 0) played, (select * from kill where realm = 'avalon' and answer like '%%"party":"turns"%%' limit 1) recorded;

        insert into idempotency select realm, id, fingerprint, answer, at from kill where fingerprint is not null and at >= date '%2$s' - 15;

        insert into vote select 'avalon', md5(id), id, 'avalon@1', 'tusk', 1, array[party || 0, party || 1], '{NEED,NEED}', at, 200, at, n,
            json_build_array(json_build_object(party || 0, 4, party || 1, 84)), party || 1, 1
        from (%1$s) played where n %% 10 = 0;

        insert into event select 'avalon', last_number + row_number() over (order by n), at, 'killPaid',
            json_build_object('kill', id, 'monster', 'dummy', 'killer', party || 1, 'goldFixed', true)
        from (%1$s) played, event_feed where realm = 'avalon' and at >= date '%2$s' - 30;
        update event_feed set last_number = (select max(number) from event where realm = 'avalon') where realm = 'avalon'""".formatted(LEDGER.kills(), TODAY));
    }
}
