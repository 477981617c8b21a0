package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.LootSample;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.rules.loot.TableOdds;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.RangeMerge;
import dev.guerdon.simulation.WorkAllowance;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Samples many kills of one monster. Each kill has its own seed, and drops what a live kill with that seed would. */
record KillSampler(
        Quarry quarry,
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
            TableOdds table = new TableOdds(ruleset.loot(), quarry.in(ruleset.loot()), work -> {});
            steps = Math.max(steps, table.steps() * (1 + members / 10.0) + 2 * members);
        }
        allowance.require("/kills", kills, steps, KILLS_WITHOUT_KEY * ORDINARY_STEPS);
    }

    LootSample sample(Drafts.Pair rulesets, long firstKill, int kills, HeavyWork work) {
        String fingerprint = RangeMerge.fingerprint(rulesets, this);
        int blocks = (kills + BLOCK_KILLS - 1) / BLOCK_KILLS;
        IntFunction<Block> blockAt = number -> new Block(
                fingerprint,
                firstKill + (long) number * BLOCK_KILLS,
                Math.min(BLOCK_KILLS, kills - number * BLOCK_KILLS));
        Ruleset main = rulesets.main();
        Ruleset other = rulesets.other();
        if (other == null) {
            return work.fold(blocks, number -> play(blockAt.apply(number), main), LootSamples::join);
        }
        LootComparison comparison =
                work.fold(blocks, number -> compare(blockAt.apply(number), main, other), LootComparison::join);
        return ExactOdds.differencesIfQuick(main, other, quarry, wanted)
                .map(comparison::withExact)
                .orElse(comparison)
                .answer();
    }

    private record Block(String fingerprint, long firstKill, int kills) {}

    private LootSample play(Block block, Ruleset ruleset) {
        Side side = new Side(this, ruleset, null);
        for (int kill = 0; kill < block.kills(); kill++) {
            side.kill(luckOf(block.firstKill() + kill));
            side.drops.endKill();
        }
        return side.sample(block);
    }

    /** Plays each kill under both rulesets before the next, because a difference's interval needs the pairs. */
    private LootComparison compare(Block block, Ruleset main, Ruleset other) {
        Side theirs = new Side(this, other, null);
        Side ours = new Side(this, main, theirs.drops);
        for (int kill = 0; kill < block.kills(); kill++) {
            KillLuck luck = luckOf(block.firstKill() + kill);
            ours.kill(luck);
            theirs.kill(luck);
            ours.drops.endKill();
            theirs.drops.endKill();
        }
        return new LootComparison(
                ours.sample(block), theirs.sample(block), ours.drops.productsWithOtherSide(), Map.of());
    }

    private KillLuck luckOf(long kill) {
        HeavyWork.stopIfAbandoned();
        return new KillLuck(SeededLuck.seedOfRun(seed, kill), SeededLuck::new);
    }

    /** One block of kills under one ruleset. */
    private static final class Side {
        private final KillSampler hunt;
        private final Ruleset ruleset;
        private final DropTables tables;
        private final LootRules.Monster prey;
        private final DropTally drops;
        private final @Nullable PartyTally shares;

        Side(KillSampler hunt, Ruleset ruleset, @Nullable DropTally otherSide) {
            this.hunt = hunt;
            this.ruleset = ruleset;
            this.tables = ruleset.dropTables();
            this.prey = hunt.quarry.in(ruleset.loot());
            this.drops = new DropTally(tables.rules(), prey, hunt.wanted, otherSide);
            this.shares = hunt.party == null ? null : new PartyTally(hunt.party, drops::isWanted);
        }

        void kill(KillLuck luck) {
            Spoils spoils = tables.spoils(prey, luck);
            drops.count(spoils);
            if (shares != null) {
                shares.share(spoils, luck.forSharing());
            }
        }

        LootSample sample(Block block) {
            return drops.sample(block.kills())
                    .ruleset(ruleset.ref())
                    .draft(ruleset.draft())
                    .fingerprint(block.fingerprint())
                    .monster(hunt.quarry.monsterInAnswer())
                    .table(hunt.quarry.tableInAnswer())
                    .seed(Long.toString(hunt.seed))
                    .firstKill(block.firstKill())
                    .members(
                            shares == null
                                    ? List.of()
                                    : shares.members(tables.rules().hasOwnCurrencies()));
        }
    }

    /** The fingerprint is a hash of this text. Samples of an earlier release can be merged only while it stays the same. */
    @Override
    public String toString() {
        return "Hunt[monster=" + quarry + ", seed=" + seed + ", party=" + party + ", wanted=" + wanted + "]";
    }
}
