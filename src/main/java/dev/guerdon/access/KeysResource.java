package dev.guerdon.access;

import static java.util.Objects.requireNonNull;

import dev.guerdon.contract.api.KeysApi;
import dev.guerdon.contract.model.ApiKey;
import dev.guerdon.contract.model.ApiKeyPage;
import dev.guerdon.contract.model.CallerKey;
import dev.guerdon.contract.model.KeyWarning;
import dev.guerdon.contract.model.NewApiKey;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.http.Page;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.core.HttpHeaders;
import java.time.Clock;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Creates, lists and revokes keys. */
@Blocking
public class KeysResource implements KeysApi {
    private final KeyRing keys;
    private final KnownRealms realms;
    private final CurrentCaller caller;
    private final Clock clock;
    private final CurrentRequest http;

    KeysResource(KeyRing keys, KnownRealms realms, CurrentCaller caller, Clock clock, CurrentRequest http) {
        this.keys = keys;
        this.realms = realms;
        this.caller = caller;
        this.clock = clock;
        this.http = http;
    }

    @Override
    public Uni<RestResponse<CallerKey>> getCaller() {
        Caller who = caller.get();
        return Answers.ok(new CallerKey(who.name(), EnumNames.camelCase(requireNonNull(who.role())))
                .id(who.keyId() == 0 ? null : who.keyId())
                .realm(who.realm()));
    }

    @Override
    public Uni<RestResponse<ApiKey>> createKey(NewApiKey request) {
        Role role = Role.valueOf(request.getRole().name());
        if (request.getName().isBlank()) {
            throw Refusal.invalid("/name", Fault.Kind.BAD_FORMAT, Phrase.of("access.blank"));
        }
        if (role.isOfOneRealm() && request.getRealm() == null) {
            throw Refusal.invalid("/realm", Fault.Kind.MISSING, Phrase.of("access.requiredForGameKey"));
        }
        if (!role.isOfOneRealm() && request.getRealm() != null) {
            throw Refusal.invalid("/realm", Fault.Kind.NOT_ALLOWED, Phrase.of("access.onlyForGameKey"));
        }
        String secret = KeyEntity.newSecret();
        KeyEntity key = keys.add(new KeyEntity(secret, request.getName(), role, request.getRealm(), clock.instant()));
        return warningsAbout(key.realm)
                .map(warnings -> Answers.json(201, view(key).key(secret).warnings(warnings))
                        .header(HttpHeaders.CACHE_CONTROL, "no-store")
                        .build());
    }

    /** A missing realm is not refused, because a key may be made before its realm. */
    private Uni<List<KeyWarning>> warningsAbout(@Nullable String realm) {
        if (realm == null) {
            return Uni.createFrom().item(List.of());
        }
        KeyWarning missing = new KeyWarning(
                "realmNotFound", "/realm", Wording.in(http.language(), Phrase.of("access.realmOfKeyMissing", realm)));
        return realms.exists(realm).map(exists -> exists ? List.of() : List.of(missing));
    }

    @Override
    public Uni<RestResponse<ApiKeyPage>> listKeys(@Nullable String cursor, Integer limit) {
        Page<KeyEntity> page = Page.of(KeyEntity.after(Page.numberAfter(cursor, 0), limit + 1), limit, key -> key.id);
        return Answers.ok(new ApiKeyPage(page.map(KeysResource::view)).nextCursor(page.nextCursor()));
    }

    @Override
    public Uni<RestResponse<ApiKey>> revokeKey(Long id) {
        return Answers.ok(view(keys.revoke(id, clock.instant())));
    }

    private static ApiKey view(KeyEntity key) {
        return new ApiKey(key.id, key.name, EnumNames.camelCase(key.role), key.createdAt)
                .realm(key.realm)
                .revokedAt(key.revokedAt);
    }
}
