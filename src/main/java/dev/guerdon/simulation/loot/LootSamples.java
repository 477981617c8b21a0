package dev.guerdon.simulation.loot;

import dev.guerdon.contract.model.Estimate;
import dev.guerdon.contract.model.LootSample;
import dev.guerdon.contract.model.MemberShare;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.Estimates;
import dev.guerdon.simulation.Histograms;
import dev.guerdon.simulation.RangeMerge;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Merges loot samples. The same code merges the blocks of one request and the answers of several. */
final class LootSamples {
    static final Estimate NOTHING = Estimates.ofOne(0);

    private LootSamples() {}

    static LootSample merge(List<LootSample> parts) {
        Function<LootSample, RangeMerge.Span> spanOf =
                part -> new RangeMerge.Span(question(part), part.getFirstKill(), part.getKills());
        if (parts.stream().anyMatch(part -> part.getComparison() == null)) {
            return RangeMerge.merge(parts, spanOf, LootSamples::join);
        }
        List<LootComparison> comparisons =
                parts.stream().map(LootComparison::in).toList();
        return RangeMerge.merge(comparisons, spanOf.compose(LootComparison::main), LootComparison::join)
                .answer();
    }

    private static List<?> question(LootSample part) {
        return List.of(
                part.getFingerprint(),
                part.getMonster(),
                part.getSeed(),
                part.getMembers().size(),
                part.getComparison() == null ? List.of() : question(part.getComparison()));
    }

    /** Joins one side. The second sample's range of kills must start where the first's ends. */
    static LootSample join(LootSample first, LootSample second) {
        long kills = AnswerNumbers.sum(first.getKills(), second.getKills());
        BinaryOperator<Estimate> both = (one, other) -> Estimates.merge(one, other, kills);
        Map<String, Estimate> rarities = RarityTables.ofBoth(
                first.getRarityEstimates(),
                second.getRarityEstimates(),
                rarity -> both.apply(
                        first.getRarityEstimates().getOrDefault(rarity, NOTHING),
                        second.getRarityEstimates().getOrDefault(rarity, NOTHING)));
        return new LootSample(
                        first.getRuleset(),
                        first.getDraft(),
                        first.getFingerprint(),
                        first.getMonster(),
                        first.getSeed(),
                        first.getFirstKill(),
                        kills,
                        both.apply(first.getGold(), second.getGold()),
                        both.apply(first.getAllItems(), second.getAllItems()),
                        both.apply(first.getContested(), second.getContested()),
                        both.apply(first.getWanted(), second.getWanted()),
                        AnswerNumbers.each(rarities, Estimate::getTotal),
                        rarities,
                        AnswerNumbers.combine(first.getItems(), second.getItems(), NOTHING, both),
                        sums(first.getPrefixes(), second.getPrefixes()),
                        sums(first.getStats(), second.getStats()),
                        sums(first.getPrefixRolls(), second.getPrefixRolls()),
                        sums(first.getStatRolls(), second.getStatRolls()),
                        Histograms.merge(first.getGoldHistogram(), second.getGoldHistogram()),
                        Histograms.merge(first.getDropsHistogram(), second.getDropsHistogram()),
                        DryStreakCounter.join(
                                first.getDryStreak(), first.getKills(), second.getDryStreak(), second.getKills()),
                        withShares(IntStream.range(0, first.getMembers().size())
                                .mapToObj(index -> member(first, second, index))
                                .toList()))
                .table(first.getTable())
                .currencies(Currencies.combine(first.getCurrencies(), second.getCurrencies(), NOTHING, both));
    }

    private static Map<String, Long> sums(Map<String, Long> one, Map<String, Long> other) {
        return AnswerNumbers.combine(one, other, 0L, AnswerNumbers::sum);
    }

    private static MemberShare member(LootSample first, LootSample second, int index) {
        MemberShare one = first.getMembers().get(index);
        MemberShare other = second.getMembers().get(index);
        return new MemberShare()
                .member(one.getMember())
                .gold(AnswerNumbers.sum(one.getGold(), other.getGold()))
                .currencies(Currencies.combine(one.getCurrencies(), other.getCurrencies(), 0L, AnswerNumbers::sum))
                .items(AnswerNumbers.sum(one.getItems(), other.getItems()))
                .contested(AnswerNumbers.sum(one.getContested(), other.getContested()))
                .wanted(AnswerNumbers.sum(one.getWanted(), other.getWanted()))
                .dryStreak(DryStreakCounter.join(
                        one.getDryStreak(), first.getKills(), other.getDryStreak(), second.getKills()));
    }

    static List<MemberShare> withShares(List<MemberShare> members) {
        double gold = members.stream().mapToDouble(MemberShare::getGold).sum();
        double items = members.stream().mapToDouble(MemberShare::getItems).sum();
        double contested =
                members.stream().mapToDouble(MemberShare::getContested).sum();
        members.forEach(member -> member.goldShare(AnswerNumbers.share(member.getGold(), gold))
                .itemShare(AnswerNumbers.share(member.getItems(), items))
                .contestedShare(AnswerNumbers.share(member.getContested(), contested)));
        return members;
    }
}
