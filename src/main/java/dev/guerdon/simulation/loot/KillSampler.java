package dev.guerdon.simulation.loot;

import static java.util.Objects.requireNonNull;

import dev.guerdon.contract.model.LootSample;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.loot.Drop;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.loot.TableOdds;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.RangeMerge;
import dev.guerdon.simulation.WorkAllowance;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Samples many kills of one monster. Each kill has its own seed, and drops what a live kill with that seed would. */
record KillSampler(
        String monster,
        long seed,
        @Nullable Party party,
        @Nullable WantedDrop wanted) {
    /**
     * Kills are sampled in blocks of this size. A range must start at a block's start, and the party's turns are reset
     * there, so changing it changes seeded results.
     */
    static final int BLOCK_KILLS = 10_000;

    private static final long KILLS_WITHOUT_KEY = 1_000_000;

    /** A kill that takes more steps than this counts as more than one kill against the work allowance. */
    private static final int ORDINARY_STEPS = 200;

    /** If {@code killer} is null, each kill is made by a random member. */
    record Party(PartyTurns turns, @Nullable String killer, List<NeedGreedVote.Voter> voters) {}

    void requireAllowed(Drafts.Pair rulesets, int kills, WorkAllowance allowance) {
        double steps = ORDINARY_STEPS;
        int members = party == null ? 0 : party.voters().size();
        for (Ruleset ruleset : rulesets.both()) {
            TableOdds table = new TableOdds(ruleset.loot(), monsterIn(ruleset), work -> {});
            steps = Math.max(steps, table.steps() * (1 + members / 10.0) + 2 * members);
        }
        allowance.require("/kills", kills, steps, KILLS_WITHOUT_KEY * ORDINARY_STEPS);
    }

    LootSample sample(Drafts.Pair rulesets, long firstKill, int kills, HeavyWork work) {
        String fingerprint = RangeMerge.fingerprint(rulesets, this);
        Function<Ruleset, LootSample> under = ruleset -> work.fold(
                (kills + BLOCK_KILLS - 1) / BLOCK_KILLS,
                block -> block(
                        ruleset,
                        fingerprint,
                        firstKill + (long) block * BLOCK_KILLS,
                        Math.min(BLOCK_KILLS, kills - block * BLOCK_KILLS)),
                LootSamples::join);
        return rulesets.answer(under, LootSamples::compared);
    }

    private LootSample block(Ruleset ruleset, String fingerprint, long firstKill, int kills) {
        DropTables tables = ruleset.dropTables();
        LootRules.Monster prey = monsterIn(ruleset);
        DropTally drops = new DropTally(tables.rules(), prey, wanted);
        PartyTally shares = party == null ? null : new PartyTally(party, drops::isWanted);
        for (long kill = firstKill; kill < firstKill + kills; kill++) {
            HeavyWork.stopIfAbandoned();
            KillLuck luck = new KillLuck(SeededLuck.seedOfRun(seed, kill), SeededLuck::new);
            long gold = DropTables.gold(prey, luck.forGold());
            List<Drop> dropped = tables.drops(prey, luck.forDrops());
            drops.count(gold, dropped);
            if (shares != null) {
                shares.share(gold, dropped, luck.forSharing());
            }
        }
        return drops.sample(kills)
                .ruleset(ruleset.ref())
                .draft(ruleset.draft())
                .fingerprint(fingerprint)
                .monster(monster)
                .seed(Long.toString(seed))
                .firstKill(firstKill)
                .members(shares == null ? List.of() : shares.members());
    }

    private LootRules.Monster monsterIn(Ruleset ruleset) {
        return requireNonNull(ruleset.loot().monsters().get(monster));
    }

    /** The fingerprint is a hash of this text. Samples of an earlier release can be merged only while it stays the same. */
    @Override
    public String toString() {
        return "Hunt[monster=" + monster + ", seed=" + seed + ", party=" + party + ", wanted=" + wanted + "]";
    }
}
