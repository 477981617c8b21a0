package dev.guerdon.simulation.levels;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.guerdon.contract.model.AwardGrid;
import dev.guerdon.contract.model.AwardGridRequest;
import dev.guerdon.contract.model.AwardGridRow;
import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.progression.Award;
import dev.guerdon.rules.progression.Track;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.simulation.WorkAllowance;
import dev.guerdon.views.AwardRequests;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** An award's amount for many monsters at many levels. Both sides of a comparison have the levels of the main one. */
final class AwardGrids {
    private static final int USUAL_LEVELS = 100;
    private static final long CELLS_WITHOUT_KEY = 20_000;

    /** Roughly what the heap holds for a cell, until the answer is sent. */
    private static final long CELL_BYTES = 50;

    private final AwardGridRequest request;
    private final List<Integer> levels;
    private final Boost boost;

    AwardGrids(AwardGridRequest request, Ruleset main) {
        this.request = request;
        this.boost = AwardRequests.boost(request.getModifiers());
        Track track = AwardRequests.award(main, request.getAward()).track();
        this.levels = requireNonNullElseGet(request.getLevels(), () -> track.someLevels(USUAL_LEVELS));
    }

    /** Returns the memory that the answer will take. */
    long requireAllowed(Drafts.Pair rulesets, WorkAllowance allowance) {
        long cells = 0;
        for (Ruleset ruleset : rulesets.both()) {
            int rows = Math.max(1, monsters(ruleset).size());
            allowance.require("/monsters", rows, levels.size(), CELLS_WITHOUT_KEY);
            cells += (long) rows * levels.size();
        }
        return cells * CELL_BYTES;
    }

    private List<String> monsters(Ruleset ruleset) {
        boolean readsMonster = AwardRequests.award(ruleset, request.getAward()).readsMonster();
        return requireNonNullElseGet(
                request.getMonsters(),
                () -> readsMonster ? List.copyOf(ruleset.loot().monsters().keySet()) : List.of());
    }

    AwardGrid under(Ruleset ruleset, LongConsumer spend) {
        Award award = AwardRequests.award(ruleset, request.getAward());
        Map<String, Fraction> inputs = AwardRequests.inputs(award, request.getInputs());
        int partySize = requireNonNullElse(request.getPartySize(), 1);
        List<@Nullable Prey> monsters = new ArrayList<>();
        monsters(ruleset)
                .forEach(key -> monsters.add(AwardRequests.monster(ruleset, "/monsters/" + monsters.size(), key)));
        if (monsters.isEmpty() && !award.readsMonster()) {
            monsters.add(null);
        }
        List<AwardGridRow> rows = new ArrayList<>();
        for (Prey monster : monsters) {
            rows.add(new AwardGridRow(levels.stream()
                            .map(level -> award.amount(
                                    Award.Occasion.at(level, partySize, monster, boost)
                                            .withInputs(inputs),
                                    spend))
                            .toList())
                    .monster(monster == null ? null : monster.key()));
        }
        return new AwardGrid(ruleset.ref(), ruleset.draft(), award.key(), levels, rows);
    }
}
