package dev.guerdon.platform.work;

import static dev.guerdon.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.guerdon.testing.Database;
import dev.guerdon.testing.LargeRuleset;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.TestRealm;
import dev.guerdon.testing.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What callers with no key, and large rulesets, can and cannot do to an instance with the manifests' heap. */
class FloodsIT {
    private static final int MEBIBYTE = 1 << 20;
    private static final int HEAP_PER_UPLOADED_BYTE = 12;

    private static Database database;
    private static Service pod;

    private final List<Socket> callers = new ArrayList<>();

    @BeforeAll
    static void start() throws IOException {
        database = new Database();
        pod = Service.asPod(database, Map.of("GUERDON_ADMIN_KEY", Service.ADMIN_KEY), "base");
        pod.admin()
                .post("/v1/rulesets", "{name: 'large', public: true, overrides: %s}", LargeRuleset.overrides(2000))
                .is(201);
    }

    @AfterAll
    static void stop() throws IOException {
        pod.kill();
        database.close();
    }

    @AfterEach
    void hangUpAndSeeTheWorkStop() throws IOException {
        for (Socket caller : callers) {
            caller.close();
        }
        await().atMost(Duration.ofSeconds(30)).until(() -> pod.metric("guerdon_heavy_work") == 0);
        assertThat(pod.log()).doesNotContain("OutOfMemoryError");
    }

    @CanIgnoreReturnValue
    private Socket sendWithNoKey(String path, int declaredBytes, String body) throws IOException {
        Socket caller = new Socket(InetAddress.getLoopbackAddress(), pod.port());
        callers.add(caller);
        String head = "POST " + path
                + " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: " + declaredBytes;
        caller.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(UTF_8));
        return caller;
    }

    @Test
    void sixtyLargeDraftsAtOnceAreServedOrToldToWait() {
        Wire wire = new Wire();
        List<CompletableFuture<HttpResponse<String>>> drafts = IntStream.range(0, 60)
                .mapToObj(i -> json(
                        "{ruleset: 'large', item: {base: 'tusk'}, overrides: {loot: {groundSeconds: %d}}}", 100 + i))
                .map(body -> wire.start(pod.anyone(), "POST", "/v1/loot/appraise", body.toString()))
                .toList();

        TestRealm.on(pod, 1, "{}", false)
                .post("/kills", "{monster: 'slime', killer: 'a'}")
                .is(200);
        assertThat(drafts.stream()
                        .map(draft ->
                                draft.orTimeout(1, TimeUnit.MINUTES).join().statusCode()))
                .contains(200)
                .isSubsetOf(200, 503);
    }

    @Test
    void stalledUploadsWithNoKeyLeaveMemoryForABatchOfAwards() throws IOException {
        int stalled = 0;
        for (int mebibytes : List.of(24, 6, 1)) {
            while (stallAnUploadThatHolds(mebibytes)) {
                stalled += mebibytes;
            }
        }
        assertThat(stalled).isGreaterThan(50);

        TestRealm.on(pod, 1, "{}", false)
                .post("/xp-awards/batch", "{awards: %s}", Collections.nCopies(100, "{action: 'turn', actor: 'a'}"))
                .is(200);
    }

    /** Returns false if the service refuses it. */
    private boolean stallAnUploadThatHolds(int mebibytes) throws IOException {
        double before = room();
        int bytes = mebibytes * MEBIBYTE / HEAP_PER_UPLOADED_BYTE + 1;
        InputStream answer =
                sendWithNoKey("/v1/simulate", bytes + 1, " ".repeat(bytes)).getInputStream();
        await().until(() -> room() == (answer.available() > 0 ? before : before - mebibytes * MEBIBYTE));
        return answer.available() == 0;
    }

    private static double room() {
        return pod.metric("guerdon_large_requests_room_bytes");
    }

    @Test
    void aDesignerDoesNotWaitForTheLongRunsOfCallersWithNoKey() throws IOException {
        String runs = json("{preset: 'frontier', runs: 1500}").toString();
        for (int i = 0; i < 4; i++) {
            sendWithNoKey("/v1/simulate/kingdom", runs.length(), runs);
        }
        await().until(() -> pod.metric("guerdon_heavy_work_waiting") == 3);

        pod.admin().post("/v1/simulate/loot", "{monster: 'ettin', kills: 1000}").has("{kills: 1000}");
        assertThat(pod.metric("guerdon_heavy_work_waiting"))
                .as("long runs that it went ahead of")
                .isPositive();
    }

    @Test
    void moreLargeRulesetsThanTheHeapHoldsAreAllServed() throws IOException {
        for (int copy = 0; copy < 15; copy++) {
            String body = json("{name: 'copy-%d', overrides: %s}", copy, LargeRuleset.overrides(5000))
                    .toString();
            // Not through Client, whose check of so large an answer would take longer than the test.
            assertThat(new Wire()
                            .send(pod.admin(), "POST", "/v1/rulesets", body)
                            .statusCode())
                    .isEqualTo(201);
        }
        for (int copy = 0; copy < 15; copy++) {
            pod.admin()
                    .post("/v1/loot/odds", "{ruleset: 'copy-%d', monster: 'monster7'}", copy)
                    .has("{ruleset: 'copy-%d@1'}", copy);
        }
    }
}
