package dev.guerdon.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shell;
import dev.guerdon.testing.TestRealm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A durable kill for a party of five over HTTP, against pgbench with the same statements on the same database. */
class KillBenchmark {
    private static final int PARTIES = 1000;
    private static final int CONNECTIONS = 8;
    private static final int ROUNDS = 5;
    private static final int SECONDS = 4;
    private static final String LOAD = """
            wrk.method = 'POST'
            wrk.headers['Content-Type'] = 'application/json'
            wrk.headers['Authorization'] = '%s'
            math.randomseed(%d)
            function request()
              wrk.headers['Idempotency-Key'] = string.format('%%08x%%08x%%08x', math.random(2^30), math.random(2^30), math.random(2^30))
              return wrk.format(nil, nil, nil, (string.gsub('%s', '#', tostring(%d + math.random(0, %d)))))
            end""";

    private final Path directory = Scratch.directory();

    @Test
    void killsAgainstPgbench() throws IOException, SQLException {
        try (Database database = new Database();
                Service service = Shipped.on(database)) {
            assertThat(database.sql("select setting from pg_settings where name in ('fsync', 'synchronous_commit')"))
                    .containsExactly("on", "on");
            TestRealm realm = Parties.realm(service, database, PARTIES);
            String key = "0123456789abcdef01234567";
            List<Long> empty = counts(database);
            String log = database.logDuring(() -> realm.with("Idempotency-Key", key)
                    .post("/kills", Parties.killBy(Parties.FIRST))
                    .is(200));
            List<Long> ofOneKill = minus(counts(database), empty);
            String script = PgbenchScript.from(log, key, PARTIES);
            Files.writeString(directory.resolve("kill.sql"), script);
            List<Long> before = counts(database);
            pgbench(database, "--transactions=1", "--client=1");
            assertThat(minus(counts(database), before)).as(script).isEqualTo(ofOneKill);

            overHttp(service, realm, 0, 5);
            database.sql("analyze");
            overHttp(service, realm, -1, Service.NATIVE ? 5 : 150);
            Rounds bare = new Rounds();
            Rounds served = new Rounds();
            Rounds p99 = new Rounds();
            for (int round = 1; round <= ROUNDS; round++) {
                bare.add(pgbench(database, "--time=" + SECONDS, "--client=" + CONNECTIONS));
                Wrk run = overHttp(service, realm, round, SECONDS);
                served.add(run.perSecond());
                p99.add(run.p99Millis());
            }
            realm.assertBalanced();
            System.out.printf(
                    "RESULT %d statements; pgbench %.0f a second; service %.0f, p99 %.1f ms; ratio %s%n",
                    script.split(";\n", -1).length - 1,
                    bare.median(),
                    served.median(),
                    p99.median(),
                    served.against(bare));
        }
    }

    private static Wrk overHttp(Service service, TestRealm realm, int seed, int seconds) throws IOException {
        return Wrk.run(
                service,
                "/v1/realms/" + realm.id() + "/kills",
                CONNECTIONS,
                seconds,
                LOAD.formatted(
                        realm.game().headers().get("Authorization"), seed, Parties.KILL, Parties.FIRST, PARTIES - 1));
    }

    private double pgbench(Database database, String length, String clients) throws IOException {
        String printed = new Shell(directory, database.clientSettings())
                .run("pgbench --no-vacuum --protocol=prepared --file=kill.sql " + length + " " + clients);
        Matcher speed = Pattern.compile("tps = ([\\d.]+)").matcher(printed);
        assertThat(speed.find()).as(printed).isTrue();
        return Double.parseDouble(speed.group(1));
    }

    /** What a kill leaves behind. */
    private static List<Long> counts(Database database) throws SQLException {
        return database.sql("""
                select unnest(array[(select count(*) from ledger_entry), (select coalesce(sum(quantity), 0) from holding), (select count(*) from kill),
                    (select count(*) from idempotency), (select count(*) from ground_item), (select count(*) from timer),
                    (select count(*) from event) + (select count(*) from event_outbox)])""").stream().map(Long::valueOf).toList();
    }

    private static List<Long> minus(List<Long> after, List<Long> before) {
        return IntStream.range(0, after.size())
                .mapToObj(i -> after.get(i) - before.get(i))
                .toList();
    }
}
