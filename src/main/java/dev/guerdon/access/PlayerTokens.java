package dev.guerdon.access;

import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.jose4j.jwa.AlgorithmConstraints;
import org.jose4j.jws.AlgorithmIdentifiers;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.jwt.MalformedClaimException;
import org.jose4j.jwt.NumericDate;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.jwt.consumer.JwtConsumerBuilder;
import org.jose4j.keys.HmacKey;
import org.jose4j.lang.JoseException;
import org.jspecify.annotations.Nullable;

/** Signs and checks the JSON Web Tokens with which a web page acts for one character. */
@Startup
@Singleton
public class PlayerTokens {
    /** Base64 leaves two bits of the last character unused. They must be 0, so that no altered text is accepted. */
    private static final Pattern SIGNED = Pattern.compile("eyJ[\\w-]+\\.[\\w-]+\\.[\\w-]{42}[AEIMQUYcgkosw048]");

    private static final Duration LONGEST = Duration.ofDays(1);
    private static final String REALM = "realm";
    private static final String STAMP = "stamp";

    public record Issued(String token, Instant expiresAt) {}

    private final KeyRing keys;
    private final Clock clock;
    private final HmacKey forStoredKeys;

    /** Changing the admin key's setting revokes that key, so it must end its tokens too. */
    private final HmacKey forConfiguredAdmin;

    PlayerTokens(KeyRing keys, Clock clock) {
        this.keys = keys;
        this.clock = clock;
        String secret =
                Transaction.READ.call(() -> Sql.first("select secret from token_secret", row -> row.getString(1))
                        .orElseThrow());
        forStoredKeys = new HmacKey(DigestUtils.sha256(secret));
        forConfiguredAdmin = new HmacKey(DigestUtils.sha256(secret + keys.configuredAdminHash()));
    }

    static boolean isToken(String bearer) {
        return SIGNED.matcher(bearer).matches();
    }

    public Issued issue(Caller issuer, String realm, Caller.Player player, Duration lifetime) {
        // A token's end is a whole second. It is rounded up, unless that would pass the longest lifetime.
        Duration rounded = lifetime.compareTo(LONGEST) < 0 ? lifetime.plusMillis(999) : LONGEST;
        Instant expiresAt = clock.instant().plus(rounded).truncatedTo(ChronoUnit.SECONDS);
        JwtClaims claims = new JwtClaims();
        claims.setIssuer(Long.toString(issuer.keyId()));
        claims.setSubject(player.character());
        claims.setStringClaim(REALM, realm);
        claims.setStringClaim(STAMP, player.stamp());
        claims.setExpirationTime(NumericDate.fromSeconds(expiresAt.getEpochSecond()));
        JsonWebSignature signature = new JsonWebSignature();
        signature.setAlgorithmHeaderValue(AlgorithmIdentifiers.HMAC_SHA256);
        signature.setKeyIdHeaderValue(Long.toString(issuer.keyId()));
        signature.setKey(signingKey(Long.toString(issuer.keyId())));
        signature.setPayload(claims.toJson());
        try {
            return new Issued(signature.getCompactSerialization(), expiresAt);
        } catch (JoseException e) {
            throw new IllegalStateException("A token cannot be signed", e);
        }
    }

    /** Whether the character has been erased since is checked in its realm's transaction. */
    Uni<Caller> identify(String token) {
        try {
            JwtClaims claims = new JwtConsumerBuilder()
                    .setJwsAlgorithmConstraints(
                            AlgorithmConstraints.ConstraintType.PERMIT, AlgorithmIdentifiers.HMAC_SHA256)
                    .setVerificationKeyResolver((signature, nesting) -> signingKey(signature.getKeyIdHeaderValue()))
                    .setEvaluationTime(NumericDate.fromMilliseconds(clock.millis()))
                    .setRequireExpirationTime()
                    .build()
                    .processToClaims(token);
            Caller player = new Caller(
                    Long.parseLong(claims.getIssuer()),
                    "player",
                    Role.PLAYER,
                    claims.getStringClaimValue(REALM),
                    new Caller.Player(claims.getSubject(), claims.getStringClaimValue(STAMP)));
            return keys.issuer(player.keyId()).map(issuer -> issuer.equals(Caller.UNCHECKED) ? issuer : player);
        } catch (InvalidJwtException | MalformedClaimException invalid) {
            boolean expired = invalid instanceof InvalidJwtException checked && checked.hasExpired();
            Phrase why = expired ? Phrase.of("access.tokenEnded") : Phrase.of("access.tokenInvalid");
            return Uni.createFrom().failure(new Refusal(ErrorCode.INVALID_KEY, why));
        }
    }

    private HmacKey signingKey(@Nullable String keyId) {
        return "0".equals(keyId) ? forConfiguredAdmin : forStoredKeys;
    }
}
