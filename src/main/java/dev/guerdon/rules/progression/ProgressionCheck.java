package dev.guerdon.rules.progression;

import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.MonsterValueCheck;
import dev.guerdon.rules.loot.Offer;
import dev.guerdon.rules.loot.OfferCheck;
import dev.guerdon.rules.loot.ScaleCheck;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a progression section and a loot section against each other: what formulas read, and what levels give. */
public final class ProgressionCheck {
    private ProgressionCheck() {}

    /** Pointers start at the whole ruleset. */
    public static List<Fault> faults(ProgressionRules rules, @Nullable DropTables loot) {
        List<Fault> faults = new ArrayList<>();
        rules.tracks().values().forEach(track -> rewards(track, loot, faults));
        if (loot != null) {
            ScaleCheck scales = new ScaleCheck(loot);
            if (faults.isEmpty()) {
                rules.tracks()
                        .values()
                        .forEach(track -> track.rewards()
                                .forEach((level, reward) -> faults.addAll(scales.withoutMonster(
                                        rewardsOf(track) + "/" + level + "/table", reward.table()))));
            }
            faults.addAll(scales.faults());
            MonsterValueCheck monsters = new MonsterValueCheck(loot.rules());
            for (Award award : rules.awards().values()) {
                Set<String> mustHave = award.onKill() ? loot.rules().monsters().keySet() : Set.of();
                award.steps().forEach(step -> monsters.require(step.formula(), mustHave));
            }
            faults.addAll(monsters.faults());
        }
        return faults;
    }

    /** One gain may pass every level, so the rewards together must fit in one command. */
    private static void rewards(Track track, @Nullable DropTables loot, List<Fault> faults) {
        String at = rewardsOf(track);
        long drops = 0;
        for (Map.Entry<Integer, Offer.Goods> row : track.rewards().entrySet()) {
            Offer.Goods reward = row.getValue();
            List<Fault> own = loot == null ? withoutLoot(reward) : OfferCheck.ofReward(loot.rules(), reward);
            faults.addAll(Fault.under(at + "/" + row.getKey(), own));
            if (loot != null && own.isEmpty()) {
                drops += reward.fixed().size()
                        + loot.rules().piecesAmong(reward.items())
                        + (reward.table() == null ? 0 : loot.mostDrops(reward.table()));
            }
        }
        if (drops > DropTables.MAX_DROPS) {
            faults.add(new Fault(
                    at, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("levels.tooManyRewards", DropTables.MAX_DROPS, drops)));
        }
    }

    private static String rewardsOf(Track track) {
        return Fault.child("/progression/tracks", track.key()) + "/rewards";
    }

    private static List<Fault> withoutLoot(Offer.Goods reward) {
        boolean isOnlyGold = reward.table() == null
                && reward.items().isEmpty()
                && reward.materials().isEmpty()
                && Set.of(LootRules.GOLD).containsAll(reward.currencies().keySet());
        return isOnlyGold ? List.of() : List.of(new Fault("", Fault.Kind.NOT_ALLOWED, Phrase.of("levels.onlyGold")));
    }
}
