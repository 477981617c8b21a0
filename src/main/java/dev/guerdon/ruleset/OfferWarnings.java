package dev.guerdon.ruleset;

import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.odds.OfferLoops;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.stream.Stream;

/** Warns of offers with which a player can make something out of nothing. */
final class OfferWarnings {
    private static final String OFFERS = "/loot/offers";

    private OfferWarnings() {}

    static List<Warning> of(Rules rules) {
        DropTables loot = rules.loot();
        if (loot == null) {
            return List.of();
        }
        OfferLoops.Found found = OfferLoops.in(loot);
        Stream<Warning> loops = found.loops().stream()
                .map(loop -> new Warning(
                        "offerYieldsMore",
                        Fault.child(OFFERS, loop.first()),
                        loop.size() == 1 ? Phrase.of("rules.offerProfits") : Phrase.of("rules.offersProfit", loop)));
        Stream<Warning> unchecked = found.complete()
                ? Stream.empty()
                : Stream.of(new Warning("offersNotChecked", OFFERS, Phrase.of("rules.offersUnchecked")));
        return Stream.concat(loops, unchecked).toList();
    }
}
