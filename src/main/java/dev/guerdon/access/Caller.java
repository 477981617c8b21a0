package dev.guerdon.access;

import dev.guerdon.platform.contract.Operation;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Phrase;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Who is calling. {@code role} is null if the caller gave no key, or a key that could not be checked. {@code keyId} is
 * 0 unless the key is stored in the database, and admins and designers have no {@code realm}. A player has the id of
 * the key that made its token.
 */
public record Caller(
        long keyId,
        String name,
        @Nullable Role role,
        @Nullable String realm,
        @Nullable Player player) {
    /** {@code stamp} is random, and tells this character from an erased one that had the same id. */
    public record Player(String character, String stamp) {}

    public Caller(long keyId, String name, @Nullable Role role, @Nullable String realm) {
        this(keyId, name, role, realm, null);
    }

    static final Caller ANONYMOUS = new Caller(0, "anonymous", null, null);

    /** A caller whose key cannot be checked, because the database is down. */
    static final Caller UNCHECKED = new Caller(0, "unchecked", null, null);

    /** The service itself, when a timer is due. */
    public static final Caller TIMER = new Caller(0, "timer", Role.ADMIN, null);

    public boolean readsEveryRuleset() {
        return role == Role.ADMIN || role == Role.DESIGNER;
    }

    /** An admin may use any realm, a designer any sandbox, and anyone else only their own realm. */
    public boolean mayUseRealm(String id, boolean sandbox) {
        return role == Role.ADMIN || (role == Role.DESIGNER && sandbox) || id.equals(realm);
    }

    boolean mayCall(Operation operation) {
        return (operation.open() && player == null)
                || role == Role.ADMIN
                || (role != null && operation.roles().contains(EnumNames.camelCase(role)));
    }

    /** Refuses a player who is none of these characters. A key may act for any. */
    public void requireMayActFor(Collection<String> characters) {
        if (player != null && !characters.contains(player.character())) {
            throw refusalTo(Phrase.of("access.actForAnother"));
        }
    }

    /** The refusal for something that this caller may not do. {@code action} reads like "read the ruleset winter". */
    public Refusal refusalTo(Phrase action) {
        if (equals(UNCHECKED)) {
            return new Refusal(ErrorCode.DATABASE_UNAVAILABLE, Phrase.of("access.keysUnchecked"));
        }
        if (role == null) {
            return new Refusal(ErrorCode.KEY_REQUIRED, Phrase.of("access.keyRequired", action));
        }
        if (player != null) {
            return new Refusal(ErrorCode.FORBIDDEN, Phrase.of("access.forbiddenToPlayer", action));
        }
        return new Refusal(ErrorCode.FORBIDDEN, Phrase.of("access.forbidden", Phrase.term(role), action));
    }
}
