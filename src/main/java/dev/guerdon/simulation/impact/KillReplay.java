package dev.guerdon.simulation.impact;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.contract.model.BeforeAndAfter;
import dev.guerdon.contract.model.ChangedKill;
import dev.guerdon.contract.model.ReplayedKills;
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
import org.jspecify.annotations.Nullable;

/** Draws recorded kills again, from their seeds. */
final class KillReplay {
    private record Find(Item item, String rarity) {}

    /** By units, since a recorded stack may have been split between a bag and the ground. */
    private record Spoils(long gold, Map<Find, Long> units) {}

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

    void replay(JsonNode answer, boolean goldFixed) {
        ChangedKill kill = new ChangedKill(
                answer.path("id").asText(),
                answer.path("monster").asText(),
                answer.path("seed").asText());
        Spoils paid = recorded(answer);
        Long fixedGold = goldFixed ? paid.gold() : null;
        Spoils before = rulesets.other() == null ? paid : under(rulesets.other(), kill, fixedGold);
        Spoils after = under(rulesets.main(), kill, fixedGold);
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
                summary.getExamples().add(kill);
            }
        }
    }

    private void count(Find find, BeforeAndAfter units) {
        summary.getRarities().merge(find.rarity(), units, ReplayTotals::plus);
        summary.getItems().merge(find.item().base(), units, ReplayTotals::plus);
    }

    private static Spoils recorded(JsonNode answer) {
        Map<Find, Long> units = new HashMap<>();
        for (JsonNode drop : answer.path("drops")) {
            JsonNode item = drop.path("item");
            Item dropped = new Item(
                    item.path("base").asText(), null, null, roll(item.get("prefix")), roll(item.get("stat")), 0);
            units.merge(
                    new Find(dropped, item.path("rarity").asText()),
                    drop.path("quantity").asLong(),
                    Long::sum);
        }
        return new Spoils(
                answer.path("gold")
                        .valueStream()
                        .mapToLong(share -> share.path("amount").asLong())
                        .sum(),
                units);
    }

    private static Item.@Nullable Roll roll(@Nullable JsonNode attribute) {
        return attribute == null
                ? null
                : new Item.Roll(
                        attribute.path("key").asText(), attribute.path("roll").asInt());
    }

    private static @Nullable Spoils under(Ruleset ruleset, ChangedKill kill, @Nullable Long fixedGold) {
        DropTables tables = ruleset.rules().loot();
        LootRules.Monster monster =
                tables == null ? null : tables.rules().monsters().get(kill.getMonster());
        if (tables == null || monster == null) {
            return null;
        }
        KillLuck luck = new KillLuck(Long.parseLong(kill.getSeed()));
        Map<Find, Long> units = new HashMap<>();
        tables.drops(monster, luck.forDrops())
                .forEach(drop ->
                        units.merge(new Find(drop.item(), drop.rarity().key()), (long) drop.quantity(), Long::sum));
        return new Spoils(fixedGold != null ? fixedGold : DropTables.gold(monster, luck.forGold()), units);
    }

    ReplayedKills summary() {
        summary.getItems().values().removeIf(units -> units.getBefore().equals(units.getAfter()));
        return summary;
    }
}
