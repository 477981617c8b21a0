package dev.guerdon.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Database;
import dev.guerdon.testing.FirstRelease;
import dev.guerdon.testing.Scratch;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Durable grants against pgbench, and party kills against release 1.0.0. */
class PaymentsBenchmark {
    private static final int WARM_UP_SECONDS = Integer.getInteger("benchmark.warmUp", Service.NATIVE ? 3 : 90);
    private static final int ROUNDS = 5;
    private static final int SECONDS = 4;
    private static final int ID_LENGTH = 36;

    @Test
    void grantsAgainstPgbench() throws IOException, SQLException {
        try (Database database = new Database();
                Service service = Shipped.on(database)) {
            Players players = Players.on(service, database);
            database.sql("create table bare (id bigserial primary key, amount bigint)");
            Path directory = Scratch.directory();
            Files.writeString(directory.resolve("insert.sql"), "insert into bare (amount) values (5)");
            Shell shell = new Shell(directory, database.clientSettings());

            long answered =
                    players.pay(Players.GRANTS, WARM_UP_SECONDS, ID_LENGTH).requests();
            // A few were still on their way when the load stopped.
            await().untilAsserted(() -> assertThat(players.count("select sum(quantity) from holding") / 5)
                    .isBetween(answered, answered + Players.CONNECTIONS)
                    .isEqualTo(players.count("select count(*) from idempotency")));
            players.assertBalanced();

            Rounds bare = new Rounds();
            Rounds served = new Rounds();
            Rounds p99 = new Rounds();
            for (int round = 0; round < ROUNDS; round++) {
                bare.add(pgbench(shell));
                Wrk run = players.pay(Players.GRANTS, SECONDS, ID_LENGTH);
                served.add(run.perSecond());
                p99.add(run.p99Millis());
            }
            System.out.printf(
                    "RESULT pgbench %.0f a second; grants %.0f, p99 %.1f ms; ratio %s%n",
                    bare.median(), served.median(), p99.median(), served.against(bare));
        }
    }

    private static double pgbench(Shell shell) throws IOException {
        String printed = shell.run("pgbench --no-vacuum --protocol=prepared --file=insert.sql --jobs=2 --time="
                + SECONDS + " --client=" + Players.CONNECTIONS);
        Matcher speed = Pattern.compile("tps = ([\\d.]+)").matcher(printed);
        assertThat(speed.find()).as(printed).isTrue();
        return Double.parseDouble(speed.group(1));
    }

    @Test
    void killsAgainstTheFirstRelease() throws IOException, SQLException {
        try (Database ours = new Database();
                Database theirs = new Database();
                Service service = Shipped.on(ours);
                Service first = new Service(Shipped.launch(FirstRelease.built(), theirs, Map.of()))) {
            Players now = Players.on(service, ours);
            Players before = Players.on(first, theirs);
            for (Players side : List.of(now, before)) {
                long answered =
                        side.pay(Players.KILLS, WARM_UP_SECONDS, ID_LENGTH).requests();
                assertThat(side.count("select count(*) from kill")).isBetween(answered, answered + Players.CONNECTIONS);
                side.assertBalanced();
            }
            String entriesOfAKill = "select 100 * (select count(*) from ledger_entry) / count(*) from kill";
            assertThat(now.count(entriesOfAKill)).isCloseTo(before.count(entriesOfAKill), withinPercentage(5));

            Rounds old = new Rounds();
            Rounds served = new Rounds();
            Rounds p99 = new Rounds();
            for (int round = 0; round < ROUNDS; round++) {
                old.add(before.pay(Players.KILLS, SECONDS, ID_LENGTH).perSecond());
                Wrk run = now.pay(Players.KILLS, SECONDS, ID_LENGTH);
                served.add(run.perSecond());
                p99.add(run.p99Millis());
            }
            System.out.printf(
                    "RESULT 1.0.0 %.0f kills a second; now %.0f, p99 %.1f ms; ratio %s%n",
                    old.median(), served.median(), p99.median(), served.against(old));
        }
    }
}
