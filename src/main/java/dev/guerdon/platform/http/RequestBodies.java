package dev.guerdon.platform.http;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.platform.problem.Refusal;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** Reads bodies within two limits: the size of each, and the sum of the large ones being served. */
@Singleton
public class RequestBodies {
    static final int MAX_BYTES = 8 * 1024 * 1024;

    /** Bodies up to this size are never turned away, and larger ones reserve room in steps of it. */
    private static final int BLOCK_BYTES = 64 * 1024;

    /** A parsed body and its answer take many times the bytes that were sent. */
    private static final int HEAP_PER_BODY_BYTE = 32;

    private final Semaphore freeBlocks = new Semaphore(
            (int) (Math.max(MAX_BYTES, Runtime.getRuntime().maxMemory() / HEAP_PER_BODY_BYTE) / BLOCK_BYTES));
    private final RoutingContext exchange;

    RequestBodies(RoutingContext exchange) {
        this.exchange = exchange;
    }

    static Refusal tooLarge() {
        return new Refusal(
                ErrorCode.BODY_TOO_LARGE, "Keep the body within " + MAX_BYTES + " bytes, or split the request.");
    }

    public byte[] read(InputStream body) {
        try {
            byte[] start = body.readNBytes(BLOCK_BYTES);
            return start.length < BLOCK_BYTES ? start : readLarge(start, body);
        } catch (IOException e) {
            throw new Refusal(ErrorCode.MALFORMED_BODY, "The body did not arrive whole. Send the request again.");
        }
    }

    private byte[] readLarge(byte[] start, InputStream rest) throws IOException {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        whole.write(start);
        int reserved = 0;
        try {
            for (byte[] block = rest.readNBytes(BLOCK_BYTES); block.length > 0; block = rest.readNBytes(BLOCK_BYTES)) {
                if (whole.size() + block.length > MAX_BYTES) {
                    throw tooLarge();
                }
                if (!freeBlocks.tryAcquire()) {
                    throw Failures.busy();
                }
                reserved++;
                whole.write(block);
            }
            releaseWhenAnswered(reserved);
            reserved = 0;
            return whole.toByteArray();
        } finally {
            freeBlocks.release(reserved);
        }
    }

    private void releaseWhenAnswered(int blocks) {
        AtomicInteger held = new AtomicInteger(blocks);
        exchange.addEndHandler(ended -> freeBlocks.release(held.getAndSet(0)));
        if (exchange.response().closed()) {
            freeBlocks.release(held.getAndSet(0));
        }
    }
}
