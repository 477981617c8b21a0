package dev.guerdon.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;

/** A realm on the default ruleset with 500 players, in parties of four and with auto-pickup off, and the loads that pay them. */
record Players(Service service, Database database) {
    static final int CONNECTIONS = 32;

    /** In the loads, {@code c} is the start of the ids of a random party's members, and {@code id()} makes a new id. */
    static final String GRANTS = "'/characters/' .. c .. math.random(0, 3) .. '/grants', '{\"gold\": 5}'";

    static final String AWARDS = """
            '/xp-awards', string.format('{"action": "attack", "actor": "%s0", "target": {"level": %d, "race": "imp"}}', c, math.random(9))""";
    static final String DUELS = """
            '/xp-awards', string.format('{"action": "attack", "actor": "%s0", "target": {"character": "%s1"}}', c, c)""";
    static final String KILLS = """
            '/kills', string.format('{"killId": "%s", "monster": "%s", "party": "p%d", "killer": "%s0", "near": ["%s1", "%s2", "%s3"]}',
                id(), monsters[math.random(#monsters)], party, c, c, c, c)""";

    private static final String SCRIPT = """
            wrk.method = 'POST'
            wrk.headers['Content-Type'] = 'application/json'
            wrk.headers['Authorization'] = 'Bearer %s'
            math.randomseed(%d)
            monsters = {%s}
            function id()
              local digits = ''
              while #digits < %d do digits = digits .. string.format('%%06x', math.random(2^24) - 1) end
              return digits
            end
            function request()
              local party = math.random(100, 224)
              local c = 'c' .. party .. '-'
              local path, body = %s
              wrk.headers['Idempotency-Key'] = id()
              return wrk.format(nil, '/v1/realms/r' .. path, nil, body)
            end
            """;
    private static final AtomicInteger SEEDS = new AtomicInteger();

    /** It uses only what release 1.0.0 has too. */
    static Players on(Service service, Database database) throws IOException, SQLException {
        assertThat(database.sql("select setting from pg_settings where name in ('fsync', 'synchronous_commit')"))
                .containsExactly("on", "on");
        assertThat(new Wire()
                        .send(service.admin(), "PUT", "/v1/realms/r", "{\"ruleset\": \"default\"}")
                        .statusCode())
                .isEqualTo(200);
        database.sql("""
                insert into realm_character (realm, id, level, race, turns_on_enemy_planes)
                select 'r', 'c' || party || '-' || seat, 5, 'angel', 0 from generate_series(100, 224) party, generate_series(0, 3) seat;
                insert into bag_settings select realm, id, null, false, null, 0 from realm_character;
                insert into party select 'r', id, members, 'ROUND_ROBIN', members, members, members
                from (select 'p' || substr(id, 2, 3) as id, array_agg(id order by id) as members from realm_character group by 1) parties""");
        return new Players(service, database);
    }

    /** Every answer must be a success. */
    @CanIgnoreReturnValue
    Wrk pay(String load, int seconds, int idLength) throws IOException, SQLException {
        String monsters = String.join(
                ", ",
                database.sql(
                        "select quote_literal(jsonb_object_keys(rules #> '{loot, monsters}')) from ruleset_version"));
        return Wrk.run(
                service,
                "/",
                CONNECTIONS,
                seconds,
                SCRIPT.formatted(Service.ADMIN_KEY, SEEDS.incrementAndGet(), monsters, idLength, load));
    }

    long count(String query) throws SQLException {
        return Long.parseLong(database.sql(query).get(0));
    }

    void assertBalanced() throws IOException {
        assertThat(new Wire()
                        .send(service.admin(), "GET", "/v1/realms/r/audit?full=true", null)
                        .body())
                .contains("\"balanced\":true");
    }
}
