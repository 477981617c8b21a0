package dev.guerdon.simulation.published;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.guerdon.contract.model.PublishedOdds;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.words.AcceptedLanguages;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.odds.TableTree;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.WorkAllowance;
import dev.guerdon.simulation.loot.ExactOdds;
import jakarta.inject.Singleton;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the published odds that have been worked out. Players have no key, and all ask the same question, so it gets
 * the work that a key would get, once. A refusal is kept too.
 */
@Singleton
class OddsSheets {
    private static final int MAX_OUTCOMES_KEPT = 50_000;

    private record Key(String ref, String table) {}

    /** {@code figures} is null if they were refused. */
    private record Kept(
            OddsSheet.@Nullable Figures figures, @Nullable RuntimeException refusal) {
        int weight() {
            return 20 + (figures == null ? 0 : figures.outcomes().size());
        }
    }

    private final Cache<Key, Kept> kept = Caffeine.newBuilder()
            .maximumWeight(MAX_OUTCOMES_KEPT)
            .weigher((Key key, Kept sheet) -> sheet.weight())
            .executor(Runnable::run)
            .build();

    PublishedOdds of(Ruleset ruleset, String table, int level, AcceptedLanguages reader, WorkAllowance callers) {
        try {
            Encounter encounter = ruleset.dropTables().ofTable(table, Circumstances.aloneAt(level));
            LongConsumer spend = ExactOdds.meter(ruleset, callers);
            // Other levels could be asked for without end, so each is the caller's own work.
            OddsSheet.Figures figures = level == 1 || !encounter.hasScales()
                    ? keptFigures(ruleset, table, encounter)
                    : OddsSheet.of(encounter, spend);
            return new PublishedOdds(
                    ruleset.ref(),
                    table,
                    figures.outcomes().stream()
                            .map(outcome -> outcome.shownTo(reader))
                            .toList(),
                    figures.rarities().stream()
                            .map(outcome -> outcome.shownTo(reader))
                            .toList(),
                    new Guarantees(ruleset.dropTables(), encounter, reader, spend).of(TableTree.of(encounter, spend)));
        } catch (Incalculable failure) {
            // The usual refusals quote a formula or name a counter, which may be private.
            throw new Incalculable(failure.kind(), Phrase.of("odds.noExactOdds"));
        }
    }

    private OddsSheet.Figures keptFigures(Ruleset ruleset, String table, Encounter encounter) {
        Key key = new Key(ruleset.ref(), table);
        Kept sheet = kept.getIfPresent(key);
        if (sheet == null) {
            try {
                sheet = new Kept(OddsSheet.of(encounter, ExactOdds.meter(ruleset, new WorkAllowance(true))), null);
            } catch (Refusal | Incalculable refusal) {
                sheet = new Kept(null, refusal);
            }
            kept.put(key, sheet);
        }
        if (sheet.figures() == null) {
            throw requireNonNull(sheet.refusal());
        }
        return sheet.figures();
    }
}
