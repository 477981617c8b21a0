package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.ModifierPercents;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.views.AwardRequests;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What odds and samples are about: a monster, or one draw of a table, as for a chest, in some circumstances. */
record Quarry(String key, boolean isTable, Circumstances circumstances) {
    static Quarry monster(String key) {
        return new Quarry(key, false, Circumstances.PLAIN);
    }

    /** With what a request says of the killer. */
    Quarry facing(@Nullable Integer level, @Nullable Integer partySize, @Nullable ModifierPercents modifiers) {
        return new Quarry(key, isTable, circumstances(level, partySize, modifiers));
    }

    static Circumstances circumstances(
            @Nullable Integer level, @Nullable Integer partySize, @Nullable ModifierPercents modifiers) {
        return new Circumstances(
                requireNonNullElse(level, 1), requireNonNullElse(partySize, 1), AwardRequests.boost(modifiers));
    }

    static Quarry of(@Nullable String monster, @Nullable String table) {
        if (monster != null && table != null) {
            throw Refusal.invalid("/table", Fault.Kind.NOT_ALLOWED, Phrase.of("simulation.tableWithMonster"));
        }
        if (monster == null && table == null) {
            throw Refusal.invalid("/monster", Fault.Kind.MISSING, Phrase.of("simulation.monsterOrTable"));
        }
        return monster != null ? monster(monster) : new Quarry(requireNonNull(table), true, Circumstances.PLAIN);
    }

    void requireIn(Drafts.Pair rulesets) {
        for (Ruleset ruleset : rulesets.both()) {
            Set<String> known = isTable
                    ? ruleset.loot().tables().keySet()
                    : ruleset.loot().monsters().keySet();
            if (!known.contains(key)) {
                throw Refusal.of(
                        ErrorCode.AGAINST_RULES,
                        isTable
                                ? Phrase.of("simulation.nameATable", ruleset.describe())
                                : Phrase.of("simulation.nameAMonster", ruleset.describe()),
                        List.of(Fault.unknown(
                                isTable ? "/table" : "/monster",
                                isTable ? KeyKind.TABLE : KeyKind.MONSTER,
                                key,
                                known)));
            }
        }
    }

    Encounter in(Ruleset ruleset) {
        return isTable
                ? ruleset.dropTables().ofTable(key, circumstances)
                : ruleset.dropTables().ofMonster(key, circumstances);
    }

    /** Answers have always named a monster. */
    String monsterInAnswer() {
        return isTable ? "none" : key;
    }

    @Nullable
    String tableInAnswer() {
        return isTable ? key : null;
    }

    /** Part of a sample's fingerprint, so it must never change. */
    @Override
    public String toString() {
        String killer = circumstances.equals(Circumstances.PLAIN) ? "" : "\t" + circumstances;
        return (isTable ? "\ttable " + key : key) + killer;
    }
}
