package dev.guerdon.rules.loot;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.util.List;

/** Checks that offers name what the rules have, and that each can be taken at least once. */
public final class OfferCheck {
    private OfferCheck() {}

    static void run(LootRules rules, FaultCollector faults) {
        FaultCollector.eachRow("/offers", rules.offers(), (at, offer) -> {
            goods(rules, at + "/cost", offer.cost(), faults);
            goods(rules, at + "/reward", offer.reward(), faults);
            Offer.Limit limit = offer.limit();
            faults.forbid(
                    limit != null && limit.per().equals("ever") && limit.resetHour() != 0,
                    at + "/limit/resetHour",
                    Phrase.of("rules.neverResets"));
        });
    }

    /** For a reward that is no offer's. Pointers start at the reward. */
    public static List<Fault> ofReward(LootRules rules, Offer.Goods reward) {
        FaultCollector faults = new FaultCollector();
        goods(rules, "", reward, faults);
        return faults.all();
    }

    private static void goods(LootRules rules, String at, Offer.Goods goods, FaultCollector faults) {
        faults.requireKnownKeys(at + "/currencies", KeyKind.CURRENCY, goods.currencies(), rules.currencies());
        faults.requireKnownKeys(at + "/materials", KeyKind.MATERIAL, goods.materials(), rules.materials());
        goods.items().keySet().forEach(key -> faults.requireItem(Fault.child(at + "/items", key), key, rules));
        faults.requireKnown(at + "/table", KeyKind.TABLE, goods.table(), rules.tables());
        faults.require(
                rules.piecesAmong(goods.items()) <= DropTables.MAX_PIECES,
                at + "/items",
                Fault.Kind.OUT_OF_BOUNDS,
                Phrase.of("rules.tooManyPiecesInOffer", DropTables.MAX_PIECES));
    }
}
