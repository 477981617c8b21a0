package dev.guerdon.live.xp;

import dev.guerdon.live.events.Event;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The event for an award of the progression section that a request has paid. It has all that the amount depended on. */
@RegisterForReflection
public record AwardPaid(
        String ruleset,
        String character,
        String award,
        String track,
        long amount,
        int levelBefore,
        @Nullable String monster,
        @Nullable Map<String, BigDecimal> inputs,
        @Nullable BigDecimal xpPercent)
        implements Event.Settling {}
