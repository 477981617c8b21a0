package dev.guerdon.simulation.impact;

import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Names what a change is about as the editor does. The report's {@code subject} keeps the keys. */
record SubjectNames(Ruleset before, Ruleset after) {
    List<?> of(ImpactMeasure.Of what) {
        List<String> keys = what.subject();
        return switch (what.measure()) {
            case ATTACK_PER_CYCLE -> List.of(Phrase.row(keys.get(0)), Phrase.row(keys.get(1)), keys.get(2));
            case HEAL_PER_CYCLE,
                    SPRINT_PER_CYCLE,
                    WORTH_AS_TARGET,
                    ATTACK_ON_ALLY,
                    ATTACK_ON_ENEMY_PLANE,
                    TURN_ON_ENEMY_PLANE -> keys.stream().map(Phrase::row).toList();
            case TURN, BLOW_TAKEN, BLOW_DODGED, HEAL_RECEIVED, DEATH_LOSS, COINS_TAKEN, OBJECT_HIT, OBJECT_DESTROYED ->
                keys;
            case LEVEL_TOTAL, KILLS_TO_LEVEL -> List.of(track(keys.get(0)), keys.get(1));
            case LEVEL_REWARD -> List.of(track(keys.get(0)), keys.get(1), good(keys.get(2), keys.get(3)));
            case AWARD -> keys;
            case AWARD_FOR_MONSTER -> List.of(keys.get(0), name(LootRules::monsters, keys.get(1)), keys.get(2));
            case GOLD, CONTESTED -> List.of(name(LootRules::monsters, keys.get(0)));
            case RARITY -> drop(LootRules::rarities, keys);
            case ITEM -> drop(LootRules::items, keys);
            case PREFIX -> drop(LootRules::prefixes, keys);
            case STAT -> drop(LootRules::stats, keys);
            case CURRENCY -> drop(LootRules::currencies, keys);
            case ITEM_TOTAL -> List.of(name(LootRules::items, keys.get(0)));
            case CURRENCY_TOTAL -> List.of(name(LootRules::currencies, keys.get(0)));
            case OFFER_COST, OFFER_REWARD -> List.of(offer(keys.get(0)), good(keys.get(1), keys.get(2)));
            case OFFER_LIMIT ->
                List.of(
                        offer(keys.get(0)),
                        switch (keys.get(1)) {
                            case "day" -> Phrase.of("impact.perDay");
                            case "week" -> Phrase.of("impact.perWeek");
                            default -> Phrase.of("impact.forEver");
                        });
            case DEFAULT_COST, BOUNTY_XP -> List.of(Phrase.choice(keys.get(0)));
            case UPTAKE -> List.of(Phrase.choice(keys.get(0)), keys.get(1));
            case COMPLETION, MEDIAN_TICKS -> List.of(Phrase.label(keys.get(0)), flag(keys.get(1)));
        };
    }

    private List<?> drop(Function<LootRules, Map<String, ? extends LootRules.Named>> table, List<String> keys) {
        return List.of(name(LootRules::monsters, keys.get(0)), name(table, keys.get(1)));
    }

    private Object good(String kind, String key) {
        return switch (kind) {
            case "currency" -> name(LootRules::currencies, key);
            case "material" -> name(LootRules::materials, key);
            default -> name(LootRules::items, key);
        };
    }

    private Object track(String key) {
        return (after.progression().tracks().containsKey(key) ? after : before)
                .progression()
                .nameOf(key);
    }

    private Object offer(String key) {
        Offer offer =
                after.loot().offers().getOrDefault(key, before.loot().offers().get(key));
        return offer == null || offer.name() == null ? key : offer.name();
    }

    /** A row that the change removes still has its former name. */
    private Object name(Function<LootRules, Map<String, ? extends LootRules.Named>> table, String key) {
        return Stream.of(after, before)
                .filter(side -> side.rules().loot() != null)
                .map(side -> table.apply(side.loot()))
                .filter(rows -> rows.containsKey(key))
                .findFirst()
                .map(rows -> LootRules.nameOf(rows, key))
                .orElse(key);
    }

    /** A flag's subject is its type and, after a space, its target if it has one. */
    private static Object flag(String subject) {
        String[] parts = subject.split(" ", 2);
        Phrase.Choice type = Phrase.choice(parts[0]);
        return parts.length == 1 ? type : Phrase.of("impact.flagOnTarget", type, Phrase.row(parts[1]));
    }
}
