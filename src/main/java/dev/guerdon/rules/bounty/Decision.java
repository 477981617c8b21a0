package dev.guerdon.rules.bounty;

import org.jspecify.annotations.Nullable;

/** What a hero decided at a tick, about a bounty or about marching unpaid on a stronghold. */
public record Decision(
        long tick,
        String hero,
        Kind decision,
        @Nullable String bounty,
        @Nullable String stronghold,
        @Nullable Judgement why) {
    public enum Kind {
        TAKES,
        DECLINES,
        HESITATES,
        MARCHES,
        ODDS_COLLAPSED,
        LEFT_ALONE,
        KEEPS_OUT,
        RELEASED
    }

    boolean givesUp() {
        return decision == Kind.ODDS_COLLAPSED || decision == Kind.LEFT_ALONE || decision == Kind.KEEPS_OUT;
    }
}
