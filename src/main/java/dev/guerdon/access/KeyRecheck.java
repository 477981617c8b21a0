package dev.guerdon.access;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import jakarta.inject.Singleton;

/** For a request that waits: its key may be revoked before its answer is ready. */
@Singleton
public class KeyRecheck {
    private final KeyRing keys;

    KeyRecheck(KeyRing keys) {
        this.keys = keys;
    }

    public void requireStillValid(Caller caller) {
        if (caller.keyId() != 0 && !keys.isActive(caller)) {
            throw new Refusal(ErrorCode.INVALID_KEY, Phrase.of("access.keyJustRevoked"));
        }
    }
}
