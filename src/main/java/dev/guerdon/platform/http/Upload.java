package dev.guerdon.platform.http;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeapRoom;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.Phrase;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Duration;

/** Receives one request body. It is buffered on the event loop, so that a slow sender holds no thread. */
final class Upload {
    static final int MAX_BYTES = 8 * 1024 * 1024;

    /** For a whole ruleset from a caller with a key, if the heap has room. */
    static final int MAX_BYTES_OF_RULES = 64 * 1024 * 1024;

    private static final Duration DEADLINE = Duration.ofSeconds(60);

    /** The estimated bytes of heap that a parsed and bound body takes, for each byte sent. */
    private static final int HEAP_PER_BYTE = 12;

    private final RoutingContext exchange;
    private final MemoryBudget memory;
    private final boolean mayBeLarge;
    private final UniEmitter<? super byte[]> result;
    private final Buffer received = Buffer.buffer();

    private Upload(
            RoutingContext exchange, MemoryBudget memory, boolean mayBeLarge, UniEmitter<? super byte[]> result) {
        this.mayBeLarge = mayBeLarge;
        this.exchange = exchange;
        this.memory = memory;
        this.result = result;
    }

    static Uni<byte[]> of(RoutingContext exchange, MemoryBudget memory, boolean mayBeLarge) {
        return Uni.createFrom().emitter(result -> new Upload(exchange, memory, mayBeLarge, result).start());
    }

    static Refusal tooLarge(int limit) {
        return new Refusal(ErrorCode.BODY_TOO_LARGE, Phrase.of("problems.bodyTooLarge", limit));
    }

    private void requireRoomFor(long bytes) {
        int limit = mayBeLarge ? MAX_BYTES_OF_RULES : MAX_BYTES;
        if (bytes > limit) {
            throw tooLarge(limit);
        }
        if (bytes > Math.max(MAX_BYTES, HeapRoom.maxBodyBytes())) {
            throw HeapRoom.tooManyBytes(bytes);
        }
    }

    private void start() {
        HttpServerRequest request = exchange.request();
        if (request.isEnded()) {
            result.complete(new byte[0]);
            return;
        }
        try {
            requireRoomFor(Long.parseLong(requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_LENGTH), "0")));
        } catch (Refusal refusal) {
            refuse(refusal);
            request.resume();
            return;
        }
        long timer = exchange.vertx()
                .setTimer(
                        DEADLINE.toMillis(),
                        late -> refuse(new Refusal(
                                ErrorCode.BODY_TOO_SLOW, Phrase.of("problems.bodyTooSlow", DEADLINE.toSeconds()))));
        result.onTermination(() -> exchange.vertx().cancelTimer(timer));
        request.handler(this::append)
                .exceptionHandler(
                        lost -> refuse(new Refusal(ErrorCode.MALFORMED_BODY, Phrase.of("problems.bodyCutShort"))))
                .endHandler(end -> result.complete(received.getBytes()))
                .resume();
    }

    private void append(Buffer part) {
        try {
            requireRoomFor((long) received.length() + part.length());
            memory.reserve(exchange, (long) part.length() * HEAP_PER_BYTE);
            received.appendBuffer(part);
        } catch (Refusal refusal) {
            refuse(refusal);
        }
    }

    /**
     * Reads and discards the rest of the body. A client that is still sending would otherwise never read the answer.
     */
    private void refuse(Refusal refusal) {
        if (!exchange.request().isEnded()) {
            exchange.request().handler(dropped -> {}).endHandler(end -> {});
        }
        result.fail(refusal);
    }
}
