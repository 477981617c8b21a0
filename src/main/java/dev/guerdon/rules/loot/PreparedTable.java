package dev.guerdon.rules.loot;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.values.Fraction;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.values.Weighted;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A drop table that is ready to be drawn from. */
public final class PreparedTable {
    /** What an item's drops have in common. {@code rarities} is by the rank of the built-in rarity that it rolls. */
    public record Prize(
            String key,
            LootRules.Base base,
            boolean isEquipment,
            @Nullable String pool,
            List<Rarity> rarities,
            Item plain,
            EquipmentRolls.@Nullable Pool choices) {}

    /** {@code share} is a weight, or else the numerator of the base chance. {@code ramp} is null if no pity applies. */
    public record Line(
            String key,
            DropTable.Entry entry,
            long share,
            long outOf,
            @Nullable Prize prize,
            @Nullable PityRamp ramp) {
        private Line with(long newShare, long newOutOf, @Nullable PityRamp newRamp) {
            return new Line(key, entry, newShare, newOutOf, prize, newRamp);
        }
    }

    private final String key;
    private final boolean picksOne;
    private final List<Line> lines;
    private final List<String> nested;
    private final long allWeights;
    private final @Nullable Weighted<Line> byWeight;

    private PreparedTable(String key, boolean picksOne, List<Line> lines) {
        this.key = key;
        this.picksOne = picksOne;
        this.lines = lines;
        this.nested =
                lines.stream().flatMap(line -> line.entry().tables()).distinct().toList();
        this.allWeights = picksOne ? lines.stream().mapToLong(Line::share).sum() : 0;
        this.byWeight = allWeights == 0 ? null : new Weighted<>(lines, Line::share);
    }

    /** With every scale at 1. */
    static PreparedTable of(String key, DropTable table, Function<String, Prize> prizeOf) {
        List<Line> lines = new ArrayList<>(table.entries().size());
        table.entries().forEach((name, entry) -> {
            Chance share = table.picksOne() ? new Chance(entry.wholeWeight(), 1) : entry.ownChance();
            lines.add(new Line(
                    name,
                    entry,
                    share.numerator(),
                    share.denominator(),
                    entry.item() == null ? null : prizeOf.apply(entry.item()),
                    entry.pity() == null
                            ? null
                            : PityRamp.of(entry.pity().counterOf(key, name), entry.pity(), share.exact())));
        });
        return new PreparedTable(key, table.picksOne(), lines);
    }

    /** No scale may be negative. The boost leaves weights alone, since it would multiply them all. */
    PreparedTable scaled(Function<Line, Fraction> scaleOf, Fraction boost) {
        if (!picksOne || lines.isEmpty()) {
            return new PreparedTable(
                    key,
                    picksOne,
                    lines.stream()
                            .map(line -> withChance(line, scaleOf.apply(line), boost))
                            .toList());
        }
        long[] weights = WholeShares.of(lines.stream()
                .map(line -> Fraction.of(line.share()).times(scaleOf.apply(line)))
                .toList());
        return new PreparedTable(
                key,
                true,
                IntStream.range(0, weights.length)
                        .mapToObj(i -> lines.get(i).with(weights[i], 1, null))
                        .toList());
    }

    private static Line withChance(Line line, Fraction scale, Fraction boost) {
        Fraction factor = scale.times(boost);
        if (factor.isOne()) {
            return line;
        }
        // An entry that is scaled to 0 is not tried, so its pity stands still.
        if (scale.signum() == 0) {
            return line.with(0, line.outOf(), null);
        }
        Fraction chance = Collections.min(
                List.of(Fraction.ONE, Fraction.of(line.share(), line.outOf()).times(factor)));
        long[] parts = WholeShares.of(List.of(chance, Fraction.ONE));
        return line.with(
                parts[0],
                parts[1],
                line.ramp() == null
                        ? null
                        : PityRamp.of(
                                line.ramp().counter(),
                                requireNonNull(line.entry().pity()),
                                chance));
    }

    public boolean picksOne() {
        return picksOne;
    }

    /** In the order of their keys. */
    public List<Line> lines() {
        return lines;
    }

    /** The keys of the tables that its lines name. */
    List<String> nested() {
        return nested;
    }

    /** For a table that picks one. Null if no line has any weight. */
    @Nullable
    Line pick(Luck luck) {
        return byWeight == null ? null : byWeight.draw(luck);
    }

    /** The chance of one of its lines in a draw, without pity. */
    public double baseChance(Line line) {
        return line.share() == 0 ? 0 : (double) line.share() / (picksOne ? allWeights : line.outOf());
    }
}
