package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.LootSample;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.NeedGreedVote;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.loot.PityCounts;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.rules.loot.odds.TableTree;
import dev.guerdon.rules.values.Luck;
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
            TableTree table = TableTree.of(encounter(ruleset), work -> {});
            steps = Math.max(steps, table.samplingSteps() * (1 + members / 10.0) + 2 * members);
        }
        allowance.require("/kills", kills, steps, KILLS_WITHOUT_KEY * ORDINARY_STEPS);
    }

    private Encounter encounter(Ruleset ruleset) {
        Circumstances given = quarry.circumstances();
        int partySize = party == null ? given.partySize() : party.voters().size();
        return new Quarry(quarry.key(), quarry.isTable(), new Circumstances(given.level(), partySize, given.boost()))
                .in(ruleset);
    }

    LootSample sample(Drafts.Pair rulesets, long firstKill, int kills, HeavyWork work) {
        String fingerprint = RangeMerge.fingerprint(rulesets, this);
        int blocks = (kills + BLOCK_KILLS - 1) / BLOCK_KILLS;
        IntFunction<Block> blockAt = number -> new Block(
                fingerprint,
                firstKill + (long) number * BLOCK_KILLS,
                Math.min(BLOCK_KILLS, kills - number * BLOCK_KILLS));
        Hunt main = new Hunt(rulesets.main(), encounter(rulesets.main()));
        if (rulesets.other() == null) {
            return work.fold(blocks, number -> play(blockAt.apply(number), main), LootSamples::join);
        }
        Hunt other = new Hunt(rulesets.other(), encounter(rulesets.other()));
        LootComparison comparison =
                work.fold(blocks, number -> compare(blockAt.apply(number), main, other), LootComparison::join);
        return ExactOdds.differencesIfQuick(main, other, wanted)
                .map(comparison::withExact)
                .orElse(comparison)
                .answer();
    }

    private record Block(String fingerprint, long firstKill, int kills) {}

    private LootSample play(Block block, Hunt hunt) {
        Side side = new Side(this, hunt, block, null);
        for (int kill = 0; kill < block.kills(); kill++) {
            side.kill(luckOf(block.firstKill() + kill));
        }
        return side.sample(block);
    }

    /** Plays each kill under both rulesets before the next, because a difference's interval needs the pairs. */
    private LootComparison compare(Block block, Hunt main, Hunt other) {
        Side theirs = new Side(this, other, block, null);
        Side ours = new Side(this, main, block, theirs.drops);
        for (int kill = 0; kill < block.kills(); kill++) {
            KillLuck luck = luckOf(block.firstKill() + kill);
            theirs.kill(luck);
            ours.kill(luck);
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
        private final KillSampler sampler;
        private final Hunt hunt;
        private final DropTally drops;
        private final @Nullable PartyTally shares;

        /** By the killer's place in the party. */
        private final List<PityCounts> counts;

        Side(KillSampler sampler, Hunt hunt, Block block, @Nullable DropTally otherSide) {
            this.sampler = sampler;
            this.hunt = hunt;
            this.drops = new DropTally(hunt, sampler.wanted, otherSide);
            this.shares = sampler.party == null
                    ? null
                    : new PartyTally(
                            sampler.party, hunt.encounter.circumstances().boost(), drops::isWanted);
            // No kill has a negative number, so this luck is no kill's.
            this.counts = hunt.countsAtStart(
                    SeededLuck.seedOfRun(sampler.seed, ~block.firstKill()),
                    sampler.party == null ? 1 : sampler.party.voters().size());
        }

        void kill(KillLuck luck) {
            if (shares == null) {
                Spoils spoils = hunt.encounter.spoils(luck, counts.get(0));
                drops.count(spoils, hunt.encounter.circumstances().boost().coins(spoils.gold()));
                return;
            }
            Luck forSharing = luck.forSharing();
            int killer = shares.drawKiller(forSharing);
            Spoils spoils = hunt.encounter.spoils(luck, counts.get(killer));
            drops.count(spoils, shares.share(killer, spoils, forSharing));
        }

        LootSample sample(Block block) {
            LootSample sample = drops.sample(block.kills())
                    .ruleset(hunt.ruleset.ref())
                    .draft(hunt.ruleset.draft())
                    .fingerprint(block.fingerprint())
                    .monster(sampler.quarry.monsterInAnswer())
                    .table(sampler.quarry.tableInAnswer())
                    .seed(Long.toString(sampler.seed))
                    .firstKill(block.firstKill())
                    .members(shares == null ? List.of() : shares.members(hunt.ruleset.hasOwnCurrencies()));
            if (!hunt.encounter.counters().isEmpty()) {
                DryStreakCounter.cutAtEnds(sample.getDryStreak());
                sample.getMembers().forEach(member -> DryStreakCounter.cutAtEnds(member.getDryStreak()));
            }
            return sample;
        }
    }

    /** The fingerprint is a hash of this text. Samples of an earlier release can be merged only while it stays the same. */
    @Override
    public String toString() {
        return "Hunt[monster=" + quarry + ", seed=" + seed + ", party=" + party + ", wanted=" + wanted + "]";
    }
}
