package dev.guerdon.testing;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A loot section that uses every feature that the source games lack. */
public final class SmallGame {
    public static final String LOOT = """
            {currencies: {gems: {name: {en: 'Gems'}, tradeable: false}, tokens: {name: {en: 'Tokens'}}},
             rarities: {relic: {name: {en: 'Relic'}, colour: '#cc3333', rank: 9}},
             items: {arrow: {name: {en: 'Arrow', de: 'Pfeil'}, stack: 999, aliases: ['woodenArrow'], data: {price: 1}},
                     sword: {name: {en: 'Sword'}, equipment: true, rarity: 'relic', tradeable: false}},
             tables: {golem: {pick: 'each', entries: {arrows: {item: 'arrow', chance: '35/128', min: 1500, max: 2000},
                                                      gems: {currency: 'gems', chance: '1/512'},
                                                      coins: {currency: 'gold', chancePercent: 50, min: 10, max: 20}}}},
             monsters: {golem: {name: {en: 'Golem'}, table: 'golem', values: {level: 25, xp: 465}}}}""";

    private SmallGame() {}

    /** The monster {@code dummy} drops what the entries say, each for certain. The characters are a, b and c. */
    public static TestRealm dropping(String... entries) {
        String rows = IntStream.range(0, entries.length)
                .mapToObj(i -> "e" + i + ": {chance: '1/1', " + entries[i] + "}")
                .collect(Collectors.joining(", "));
        TestRealm realm = TestRealm.withLoot(LOOT, 3, false);
        realm.publish(
                "{loot: {monsters: {dummy: {name: {en: 'Dummy'}, table: 'dummy'}}, tables: {dummy: {pick: 'each', entries: {"
                        + rows + "}}}}}");
        return realm;
    }
}
