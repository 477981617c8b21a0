package dev.guerdon.views;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.ModifierPercents;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.progression.Award;
import dev.guerdon.rules.progression.Track;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what a request says about an award, a track or modifiers. Live payments and simulations read it alike. */
public final class AwardRequests {
    private AwardRequests() {}

    public static Track track(Ruleset ruleset, String key) {
        return known("/track", KeyKind.TRACK, key, ruleset.progression().tracks());
    }

    public static Award award(Ruleset ruleset, String key) {
        return known("/award", KeyKind.AWARD, key, ruleset.progression().awards());
    }

    public static Prey monster(Ruleset ruleset, String pointer, String key) {
        return new Prey(key, known(pointer, KeyKind.MONSTER, key, ruleset.loot().monsters()));
    }

    /** Null if none is given, which is refused if the award reads one. */
    public static @Nullable Prey monsterOf(Ruleset ruleset, Award award, @Nullable String key) {
        if (key == null && award.readsMonster()) {
            throw Refusal.againstRules("/monster", Fault.Kind.MISSING, Phrase.of("levels.monsterRequired"));
        }
        return key == null ? null : monster(ruleset, "/monster", key);
    }

    public static Map<String, Fraction> inputs(Award award, @Nullable Map<String, BigDecimal> given) {
        Map<String, Fraction> inputs = new HashMap<>();
        requireNonNullElse(given, Map.<String, BigDecimal>of()).forEach((name, value) -> {
            known(Fault.child("/inputs", name), KeyKind.INPUT, name, award.inputs());
            inputs.put(name, Fraction.of(value));
        });
        return inputs;
    }

    public static Boost boost(@Nullable ModifierPercents given) {
        return given == null
                ? Boost.NONE
                : Boost.of(given.getXpPercent(), given.getGoldPercent(), given.getDropPercent());
    }

    private static <T> T known(String pointer, KeyKind what, String key, Map<String, T> table) {
        T row = table.get(key);
        if (row == null) {
            throw Refusal.unknown(pointer, what, key, table.keySet());
        }
        return row;
    }
}
