package dev.guerdon.simulation.impact;

import dev.guerdon.contract.model.BeforeAndAfter;
import dev.guerdon.contract.model.ChangedKill;
import dev.guerdon.contract.model.ReplayedKills;
import dev.guerdon.live.loot.KillOutcome;
import dev.guerdon.live.loot.Kills;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.Item;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.loot.RarityTables;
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
    private record Spoils(long gold, Map<Find, Long> units) {
        static Spoils of(long gold, Stream<KillOutcome.Dropped> drops) {
            Map<Find, Long> units = new HashMap<>();
            drops.forEach(drop -> units.merge(
                    new Find(drop.base(), drop.prefix(), drop.stat(), drop.rarity()), drop.quantity(), Long::sum));
            return new Spoils(gold, units);
        }
    }

    private final Drafts.Pair rulesets;
    private final int limit;
    private final ReplayedKills summary = new ReplayedKills(
            0L,
            0L,
            0L,
            ReplayTotals.none(),
            RarityTables.of(rarity -> ReplayTotals.none()),
            new TreeMap<>(),
            new ArrayList<>());

    KillReplay(Drafts.Pair rulesets, int limit) {
        this.rulesets = rulesets;
        this.limit = limit;
    }

    void replay(Kills.KillPaid event, KillOutcome kill) {
        Spoils before = rulesets.other() == null
                ? Spoils.of(kill.gold(), kill.drops().stream())
                : under(rulesets.other(), kill, event.goldFixed());
        Spoils after = under(rulesets.main(), kill, event.goldFixed());
        if (before == null || after == null) {
            summary.skipped(summary.getSkipped() + 1);
            return;
        }
        summary.replayed(summary.getReplayed() + 1)
                .gold(ReplayTotals.plus(summary.getGold(), new BeforeAndAfter(before.gold(), after.gold())));
        before.units().forEach((find, units) -> count(find, new BeforeAndAfter(units, 0L)));
        after.units().forEach((find, units) -> count(find, new BeforeAndAfter(0L, units)));
        if (!before.equals(after)) {
            summary.changed(summary.getChanged() + 1);
            if (summary.getExamples().size() < limit) {
                summary.getExamples().add(new ChangedKill(event.kill(), kill.monster(), Long.toString(kill.seed())));
            }
        }
    }

    private void count(Find find, BeforeAndAfter units) {
        summary.getRarities().merge(find.rarity(), units, ReplayTotals::plus);
        summary.getItems().merge(find.base(), units, ReplayTotals::plus);
    }

    private static @Nullable Spoils under(Ruleset ruleset, KillOutcome kill, boolean goldFixed) {
        DropTables tables = ruleset.rules().loot();
        LootRules.Monster monster =
                tables == null ? null : tables.rules().monsters().get(kill.monster());
        if (tables == null || monster == null) {
            return null;
        }
        KillLuck luck = new KillLuck(kill.seed(), SeededLuck::new);
        long gold = goldFixed ? kill.gold() : DropTables.gold(monster, luck.forGold());
        return Spoils.of(gold, tables.drops(monster, luck.forDrops()).stream().map(KillOutcome.Dropped::of));
    }

    ReplayedKills summary() {
        summary.getItems().values().removeIf(units -> units.getBefore().equals(units.getAfter()));
        return summary;
    }
}
