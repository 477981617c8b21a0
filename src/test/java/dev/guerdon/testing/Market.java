package dev.guerdon.testing;

/** A small game with offers, whose bags have two slots. */
public final class Market {
    public static final String LOOT = """
        {bagSlots: 2,
         currencies: {gems: {name: {en: 'Gems'}}, honour: {name: {en: 'Honour'}, tradeable: false}},
         materials: {iron: {name: {en: 'Iron'}}},
         items: {arrow: {name: {en: 'Arrow'}, stack: 100}, potion: {name: {en: 'Potion'}},
                 sword: {name: {en: 'Sword'}, equipment: true}, crown: {name: {en: 'Crown'}, equipment: true, tradeable: false}},
         tables: {chest: {pick: 'each', entries: {coins: {currency: 'gold', chance: '1/1', min: 1, max: 1000},
                                                  potions: {item: 'potion', chance: '1/1', min: 3}}}},
         monsters: {rat: {name: {en: 'Rat'}, minGold: 5}},
         offers: {arrows: {name: {en: 'Quiver', fr: 'Carquois'}, cost: {gold: 10}, reward: {items: {arrow: 50}}, forPlayers: true},
                  chest: {cost: {currencies: {gems: 1}}, reward: {table: 'chest'}},
                  gift: {reward: {gold: 100}, limit: {count: 1, per: 'day', resetHour: 4}, forPlayers: true},
                  reforge: {cost: {materials: {iron: 2}, items: {sword: 1}}, reward: {items: {crown: 1}}, limit: {count: 3, per: 'ever'}}}}""";

    private Market() {}

    /** With the characters a, b and c. */
    public static TestRealm open() {
        return TestRealm.withLoot(LOOT, 3, false);
    }

    public static TestRealm withExternalBags() {
        return TestRealm.withLoot(LOOT, 3, true);
    }
}
