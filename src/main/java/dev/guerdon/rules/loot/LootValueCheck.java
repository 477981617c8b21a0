package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.values.Weighted;
import java.math.BigDecimal;
import java.util.List;

/** The checks that need one value alone, so that an import can make them on a cell. Pointers start at the value. */
public final class LootValueCheck {
    private static final int MAX_DATA_BYTES = 2048;

    private LootValueCheck() {}

    /** A chance or a weight must be positive, and have no more decimals than {@link Weighted} holds. */
    public static List<Fault> share(BigDecimal share) {
        FaultCollector faults = new FaultCollector();
        faults.require(share.signum() > 0, "", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("rules.neverDrops"));
        faults.require(
                share.stripTrailingZeros().scale() <= Weighted.DECIMALS,
                "",
                Fault.Kind.BAD_FORMAT,
                Phrase.of("rules.tooManyDecimals", Weighted.DECIMALS));
        return faults.all();
    }

    public static List<Fault> chance(Chance chance) {
        if (chance.numerator() == 0) {
            return unless(false, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("rules.neverDrops"));
        }
        return unless(
                chance.numerator() <= chance.denominator() && chance.denominator() <= Chance.MAX_TERM,
                Fault.Kind.OUT_OF_BOUNDS,
                Phrase.of("rules.notAChance"));
    }

    public static List<Fault> pityStep(Chance add) {
        return add.numerator() == 0
                ? unless(false, Fault.Kind.OUT_OF_BOUNDS, Phrase.of("rules.addsNothing"))
                : chance(add);
    }

    /** The text is JSON with no spaces, and is measured as UTF-8. */
    public static List<Fault> itemData(String json) {
        int bytes = json.codePoints()
                .map(point -> point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4)
                .sum();
        return unless(
                bytes <= MAX_DATA_BYTES,
                Fault.Kind.OUT_OF_BOUNDS,
                Phrase.of("rules.dataTooLarge", MAX_DATA_BYTES, bytes));
    }

    public static List<Fault> mostDropped(int most, int least) {
        return unless(
                most >= Math.max(1, least),
                Fault.Kind.OUT_OF_BOUNDS,
                Phrase.of("rules.maxTooLow", Phrase.label("min")));
    }

    public static List<Fault> itemKey(String key) {
        return unless(
                key.indexOf(Item.ID_MARK) < 0, Fault.Kind.BAD_FORMAT, Phrase.of("rules.idMarkInKey", Item.ID_MARK));
    }

    public static List<Fault> tierKey(String key) {
        return unless(key.matches("[1-9][0-9]{0,3}"), Fault.Kind.BAD_FORMAT, Phrase.of("rules.tierKey"));
    }

    /** Stats share their schema with prefixes, but cannot set all of its fields. */
    public static List<Fault> prefixFieldOfStat(boolean isSet) {
        return unless(!isSet, Fault.Kind.NOT_ALLOWED, Phrase.of("rules.onlyForPrefixes"));
    }

    public static List<Fault> enchantCosts(List<Integer> costs) {
        FaultCollector faults = new FaultCollector();
        for (int step = 1; step < costs.size(); step++) {
            faults.require(
                    costs.get(step) >= costs.get(step - 1),
                    "/" + step,
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("rules.costFalls"));
        }
        return faults.all();
    }

    private static List<Fault> unless(boolean holds, Fault.Kind kind, Phrase detail) {
        return holds ? List.of() : List.of(new Fault("", kind, detail));
    }
}
