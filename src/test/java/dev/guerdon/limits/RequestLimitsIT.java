package dev.guerdon.limits;

import static dev.guerdon.testing.Shared.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.guerdon.testing.Answer;
import dev.guerdon.testing.Client;
import dev.guerdon.testing.Service;
import dev.guerdon.testing.Shared;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Like the other limits, on the shared instances, whose heap is the manifests' 256 MiB. */
class RequestLimitsIT {
    private static final String SPRINT =
            "{\"scenario\": {\"action\": \"sprint\", \"actor\": {\"level\": %s, \"race\": \"imp\"}}}";
    private static final int HEAP_PER_BYTE = 12;
    private static final String VALIDATION = "/v1/rulesets/default/validation";

    @Test
    void bytesInABody() {
        Limit.holds(8 << 20, RequestLimitsIT::sprintOf, 413, "bodyTooLarge");
    }

    @Test
    void valuesInABody() {
        Limit.holds(250_000, values -> validate("[" + "0,".repeat(values - 4) + "0]"), 413, "bodyTooLarge");
    }

    @Test
    void nesting() {
        Limit.holds(32, levels -> validate("[".repeat(levels - 2) + "]".repeat(levels - 2)), 400, "invalidRequest");
    }

    @Test
    void charactersInAName() {
        Limit.holds(1000, length -> validate("{\"" + "x".repeat(length) + "\": 0}"), 400, "invalidRequest");
    }

    @Test
    void digitsAndDecimalsInANumber() {
        Limit.holds(100, digits -> validate("1".repeat(digits)), 400, "invalidRequest");
        Limit.holds(30, decimals -> validate("0." + "1".repeat(decimals)), 400, "invalidRequest");
    }

    /** A validation takes any document, and answers with its faults. */
    private static Answer validate(String value) {
        return anyone().sendJson("POST", VALIDATION, "{\"overrides\": {\"x\": " + value + "}}");
    }

    @Test
    void charactersInAUrl() throws IOException {
        assertThat(get("/v1/info?" + "&".repeat(32 * 1024 - 9), "")).startsWith("HTTP/1.0 200");
        assertThat(get("/v1/info?" + "&".repeat(32 * 1024 - 8), ""))
                .startsWith("HTTP/1.0 414")
                .contains("uriTooLong");
    }

    @Test
    void charactersInHeaders() throws IOException {
        assertThat(get("/v1/info", "x".repeat(16 * 1024 - 1))).startsWith("HTTP/1.0 200");
        assertThat(get("/v1/info", "x".repeat(16 * 1024)))
                .startsWith("HTTP/1.0 431")
                .contains("headersTooLarge");
    }

    /** With one header, since a client would add its own. */
    private static String get(String target, String header) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), Shared.FIRST.port())) {
            socket.getOutputStream()
                    .write(("GET " + target + " HTTP/1.0\r\nX: " + header + "\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Test
    void faultsInAnAnswer() {
        for (int faults : List.of(999, 1000, 1001)) {
            assertThat(anyone().post(
                                    "/v1/simulate/batch",
                                    "{scenarios: %s}",
                                    Collections.nCopies(faults, "{action: 'sprint'}"))
                            .is(400)
                            .at("/errors"))
                    .hasSize(Math.min(faults, 1000));
        }
    }

    @Test
    void scenariosInABatch() {
        Limit.holds(
                10_000,
                count -> anyone().post(
                                "/v1/simulate/batch",
                                "{scenarios: %s}",
                                Collections.nCopies(count, "{action: 'sprint', actor: {level: 1, race: 'imp'}}")),
                400,
                "invalidRequest");
    }

    @Test
    void memoryForLargeBodies() throws IOException {
        int all = mebibytesOfRoom();
        // Some collectors count a little of the heap as their own.
        assertThat(all).isBetween(120, 128);
        try (Socket unfinished = new Socket(InetAddress.getLoopbackAddress(), Shared.FIRST.port())) {
            unfinished
                    .getOutputStream()
                    .write(
                            ("POST /v1/simulate HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nAuthorization: Bearer "
                                            + Service.ADMIN_KEY + "\r\nContent-Length: " + (8 << 20) + "\r\n\r\n"
                                            + " ".repeat(7 << 20))
                                    .getBytes(UTF_8));
            int left = all - 7 * HEAP_PER_BYTE;
            await().until(() -> mebibytesOfRoom() == left);

            // Room is counted in whole mebibytes, so a small request is never turned away.
            Limit.holds(
                    (((left + 1) << 20) - 1) / HEAP_PER_BYTE, bytes -> sprintOf(Shared.admin(), bytes), 503, "busy");
        }
        await().until(() -> mebibytesOfRoom() == all);
    }

    private static int mebibytesOfRoom() {
        return (int) Shared.FIRST.metric("guerdon_large_requests_room_bytes") >> 20;
    }

    private static Answer sprintOf(int bytes) {
        return sprintOf(anyone(), bytes);
    }

    private static Answer sprintOf(Client caller, int bytes) {
        String body = SPRINT.formatted(1);
        return caller.sendJson("POST", "/v1/simulate", body + " ".repeat(bytes - body.length()));
    }
}
