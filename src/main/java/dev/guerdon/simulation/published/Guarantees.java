package dev.guerdon.simulation.published;

import static java.util.Objects.requireNonNull;

import dev.guerdon.platform.words.AcceptedLanguages;
import dev.guerdon.platform.words.Wording;
import dev.guerdon.rules.loot.DropTable;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.PityRamp;
import dev.guerdon.rules.loot.PreparedTable;
import dev.guerdon.rules.loot.odds.ExpectedDrops;
import dev.guerdon.rules.loot.odds.TableOdds;
import dev.guerdon.rules.loot.odds.TableTree;
import dev.guerdon.rules.values.Phrase;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a table's pity into sentences for players. They name what drops, and no table, entry or counter. */
record Guarantees(DropTables tables, Encounter encounter, AcceptedLanguages reader, LongConsumer spend) {
    private static final int MAX_NAMED = 8;

    List<String> of(TableTree tree) {
        Set<PreparedTable.Line> triedInEveryDraw = Collections.newSetFromMap(new IdentityHashMap<>());
        PreparedTable top = encounter.table(requireNonNull(encounter.monster().table()));
        triedInEveryDraw.addAll(top.lines());
        List<Phrase> said = new ArrayList<>();
        Map<String, List<PreparedTable.Line>> byCounter = tree.linesWithPity().stream()
                .collect(Collectors.groupingBy(line -> ramp(line).counter(), LinkedHashMap::new, Collectors.toList()));
        for (List<PreparedTable.Line> lines : byCounter.values()) {
            List<Object> prizes =
                    lines.stream().map(line -> prize(line.entry())).toList();
            for (int i = 0; i < lines.size(); i++) {
                rise(prizes.get(i), ramp(lines.get(i))).ifPresent(said::add);
            }
            long certainOn = lines.stream()
                    .mapToLong(line -> ramp(line).certainOn())
                    .max()
                    .orElseThrow();
            if (lines.size() > 1) {
                // Any of them may take the try that another was waiting for, so none is certain by itself.
                said.add(
                        Phrase.of("odds.sharedCount", prizes.stream().distinct().toList(), certainOn));
            } else {
                said.add(
                        triedInEveryDraw.contains(lines.get(0))
                                ? Phrase.of("odds.certain", prizes.get(0), certainOn)
                                : Phrase.of("odds.certainWhenTried", prizes.get(0), certainOn));
            }
        }
        if (encounter.hasScales()) {
            said.add(Phrase.of("odds.atLevel", encounter.circumstances().level()));
        }
        return said.stream()
                .map(phrase -> Wording.in(reader.ofSentences(), phrase))
                .toList();
    }

    private static PityRamp ramp(PreparedTable.Line line) {
        return requireNonNull(line.ramp());
    }

    private static Optional<Phrase> rise(Object prize, PityRamp ramp) {
        BigDecimal points = BigDecimal.valueOf(100.0 * ramp.add() / ramp.outOf())
                .round(new MathContext(5))
                .stripTrailingZeros();
        return ramp.add() > 0 && ramp.from() < ramp.certainOn()
                ? Optional.of(Phrase.of("odds.rises", prize, ramp.from(), points))
                : Optional.empty();
    }

    private Object prize(DropTable.Entry entry) {
        LootRules rules = tables.rules();
        if (entry.table() == null) {
            return entry.item() != null
                    ? name(rules.items(), entry.item())
                    : name(rules.currencies(), requireNonNull(entry.currency()));
        }
        ExpectedDrops drops = new TableOdds(
                        TableTree.of(tables.ofTable(entry.table(), encounter.circumstances()), spend)
                                .withoutPity())
                .expected();
        List<String> names = Stream.concat(
                        drops.units().keySet().stream().map(item -> name(rules.items(), item)),
                        drops.currencies().keySet().stream().map(currency -> name(rules.currencies(), currency)))
                .toList();
        if (names.size() == 1) {
            return names.get(0);
        }
        return names.size() <= MAX_NAMED
                ? Phrase.of("odds.among", names)
                : Phrase.of("odds.amongMany", names.subList(0, MAX_NAMED - 1), names.size() - MAX_NAMED + 1);
    }

    private String name(Map<String, ? extends LootRules.Named> table, String key) {
        return requireNonNull(table.get(key)).name().of(reader);
    }
}
