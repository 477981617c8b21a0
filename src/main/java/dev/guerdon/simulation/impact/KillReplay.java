package dev.guerdon.simulation.impact;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.BeforeAndAfter;
import dev.guerdon.contract.model.ChangedKill;
import dev.guerdon.contract.model.ReplayedKills;
import dev.guerdon.live.loot.KillOutcome;
import dev.guerdon.live.loot.Kills;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.PityCounts;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.loot.RarityTables;
import dev.guerdon.views.AwardExplanations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rolls recorded kills again from their seeds under other rules, and sums up what changes. */
final class KillReplay {
    private record Find(String base, Item.@Nullable Roll prefix, Item.@Nullable Roll stat, String rarity) {}

    /**
     * Drops are compared by total units, because an outcome rebuilt from a stored answer may list one stack in two
     * parts, such as bag and ground.
     */
    private record Haul(long gold, Map<String, Long> currencies, Map<Find, Long> units) {}

    private final Drafts.Pair rulesets;
    private final int limit;
    private final Map<String, BeforeAndAfter> currencies = new TreeMap<>();
    private final ReplayedKills summary = new ReplayedKills(
            0L,
            0L,
            0L,
            ReplayTotals.none(),
            RarityTables.ofBoth(Map.of(), Map.of(), rarity -> ReplayTotals.none()),
            new TreeMap<>(),
            new ArrayList<>());

    KillReplay(Drafts.Pair rulesets, int limit) {
        this.rulesets = rulesets;
        this.limit = limit;
    }

    void replay(Kills.KillPaid event, KillOutcome kill) {
        Haul before = rulesets.other() == null
                ? haul(kill.gold(), requireNonNullElse(kill.currencies(), Map.of()), kill.drops().stream())
                : under(rulesets.other(), kill, event.goldFixed());
        Haul after = under(rulesets.main(), kill, event.goldFixed());
        if (before == null || after == null) {
            summary.skipped(summary.getSkipped() + 1);
            return;
        }
        summary.replayed(summary.getReplayed() + 1)
                .gold(ReplayTotals.plus(summary.getGold(), new BeforeAndAfter(before.gold(), after.gold())));
        before.currencies()
                .forEach((currency, amount) ->
                        currencies.merge(currency, new BeforeAndAfter(amount, 0L), ReplayTotals::plus));
        after.currencies()
                .forEach((currency, amount) ->
                        currencies.merge(currency, new BeforeAndAfter(0L, amount), ReplayTotals::plus));
        before.units().forEach((find, units) -> count(find, new BeforeAndAfter(units, 0L)));
        after.units().forEach((find, units) -> count(find, new BeforeAndAfter(0L, units)));
        if (!before.equals(after)) {
            summary.changed(summary.getChanged() + 1);
            if (summary.getExamples().size() < limit) {
                summary.getExamples()
                        .add(new ChangedKill(event.kill(), kill.monster(), Long.toString(kill.seed()))
                                .level(kill.circumstances().level())
                                .partySize(kill.circumstances().partySize())
                                .modifiers(AwardExplanations.percents(kill.boost()))
                                .pity(kill.pity()));
            }
        }
    }

    private void count(Find find, BeforeAndAfter units) {
        summary.getRarities().merge(find.rarity(), units, ReplayTotals::plus);
        summary.getItems().merge(find.base(), units, ReplayTotals::plus);
    }

    /** An item that the draft renames counts under its new key on both sides. */
    private Haul haul(long gold, Map<String, Long> amounts, Stream<KillOutcome.Dropped> drops) {
        DropTables draft = rulesets.main().rules().loot();
        Map<Find, Long> units = new HashMap<>();
        drops.forEach(drop -> units.merge(
                new Find(
                        draft == null ? drop.base() : draft.rules().currentKey(drop.base()),
                        drop.prefix(),
                        drop.stat(),
                        drop.rarity()),
                drop.quantity(),
                Long::sum));
        return new Haul(gold, amounts, units);
    }

    private @Nullable Haul under(Ruleset ruleset, KillOutcome kill, boolean goldFixed) {
        DropTables tables = ruleset.rules().loot();
        if (tables == null || !tables.rules().monsters().containsKey(kill.monster())) {
            return null;
        }
        try {
            Spoils spoils = tables.ofMonster(kill.monster(), kill.circumstances())
                    .spoils(
                            new KillLuck(kill.seed(), SeededLuck::new),
                            new PityCounts(requireNonNullElse(kill.pity(), Map.of())))
                    .withFixed(goldFixed ? kill.gold() : null, requireNonNullElse(kill.fixedCurrencies(), Map.of()));
            return haul(
                    spoils.gold(), spoils.currencies(), spoils.drops().stream().map(KillOutcome.Dropped::of));
        } catch (Incalculable failure) {
            return null;
        }
    }

    ReplayedKills summary() {
        summary.getItems().values().removeIf(units -> units.getBefore().equals(units.getAfter()));
        return summary.currencies(currencies.isEmpty() ? null : currencies);
    }
}
