package dev.guerdon.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.guerdon.platform.Settings;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Rate limiting, with a token bucket for each API key, one for each player, and one for each address that calls without a valid key.
 * Instances do not share their counts.
 */
@Startup
@Singleton
@RegisterForReflection(
        classNames = {"com.github.benmanes.caffeine.cache.SSMS", "com.github.benmanes.caffeine.cache.PSMS"})
class RateLimits {
    /** An idle caller may send this many seconds' worth of requests at once, as a web page does when it loads. */
    private static final long BURST_SECONDS = 5;

    private static final int MAX_CALLERS = 20_000;

    private final Limit perKey;
    private final Limit perPlayer;
    private final Limit perAddress;

    /** Counts only wrong keys, so that callers with no key cannot lock out a key that shares their address. */
    private final Limit guessesPerAddress;

    /** Each address and key hash that have been accepted together. Sending that key from there again is no guess. */
    private final Cache<String, Boolean> acceptedKeys = boundedCache();

    private final int proxyHops;
    private final TimeMeter time;

    RateLimits(Settings settings, Clock clock) {
        perKey = new Limit(
                Phrase.of("access.key"), notNegative(settings.rateLimitPerKey(), "GUERDON_RATE_LIMIT_PER_KEY"));
        perPlayer = new Limit(
                Phrase.of("access.player"),
                notNegative(settings.rateLimitPerPlayer().orElse(perKey.perSecond), "GUERDON_RATE_LIMIT_PER_PLAYER"));
        perAddress = new Limit(
                Phrase.of("access.address"),
                notNegative(settings.rateLimitPerAddress(), "GUERDON_RATE_LIMIT_PER_ADDRESS"));
        guessesPerAddress = new Limit(Phrase.of("access.address"), perAddress.perSecond);
        proxyHops = notNegative(settings.proxyHops(), "GUERDON_PROXY_HOPS");
        time = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(clock.millis());
            }

            @Override
            public boolean isWallClockBased() {
                return true;
            }
        };
    }

    private static int notNegative(int value, String setting) {
        if (value < 0) {
            throw new ConfigurationException(setting + " must be 0 or more, and is " + value + ".");
        }
        return value;
    }

    void charge(Caller caller, HttpServerRequest request) {
        Caller.Player player = caller.player();
        if (player != null) {
            perPlayer.charge(player::stamp);
        } else if (caller.role() != null) {
            perKey.charge(() -> Long.toString(caller.keyId()));
        } else {
            perAddress.charge(() -> addressOf(request));
        }
    }

    /**
     * Checks a key only if its address may still guess. The guess is charged first, and refunded if the key is right.
     * If it were charged afterwards, a right guess would succeed however many wrong ones had come before it.
     */
    Uni<Caller> limitGuesses(String keyHash, HttpServerRequest request, Supplier<Uni<Caller>> check) {
        if (guessesPerAddress.perSecond == 0) {
            return check.get();
        }
        String address = addressOf(request);
        String keyFromAddress = address + " " + keyHash;
        if (acceptedKeys.getIfPresent(keyFromAddress) != null) {
            return check.get();
        }
        guessesPerAddress.charge(() -> address);
        return check.get().invoke(caller -> {
            if (caller.role() != null) {
                acceptedKeys.put(keyFromAddress, true);
                guessesPerAddress.refund(address);
            }
        });
    }

    private String addressOf(HttpServerRequest request) {
        return ClientAddress.of(
                request.remoteAddress().hostAddress(), request.headers().getAll("X-Forwarded-For"), proxyHops);
    }

    private static <V> Cache<String, V> boundedCache() {
        return Caffeine.newBuilder()
                .maximumSize(MAX_CALLERS)
                .executor(Runnable::run)
                .build();
    }

    private final class Limit {
        private final Phrase callerKind;
        private final int perSecond;
        private final Cache<String, Bucket> buckets = boundedCache();

        Limit(Phrase callerKind, int perSecond) {
            this.callerKind = callerKind;
            this.perSecond = perSecond;
        }

        void charge(Supplier<String> caller) {
            if (perSecond > 0
                    && !buckets.get(caller.get(), unseen -> fullBucket()).tryConsume(1)) {
                throw new Refusal(ErrorCode.RATE_LIMITED, Phrase.of("access.rateLimited", callerKind, perSecond));
            }
        }

        void refund(String caller) {
            buckets.get(caller, unseen -> fullBucket()).addTokens(1);
        }

        private Bucket fullBucket() {
            return Bucket.builder()
                    .addLimit(limit ->
                            limit.capacity(perSecond * BURST_SECONDS).refillGreedy(perSecond, Duration.ofSeconds(1)))
                    .withCustomTimePrecision(time)
                    .build();
        }
    }
}
