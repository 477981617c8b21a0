package dev.guerdon.rules.values;

/** What a key was meant to name, for the fault that says that nothing has that key. */
public enum KeyKind {
    RACE,
    CAMP,
    MONSTER,
    ITEM,
    TYPE,
    QUALITY,
    PROPERTY,
    PROPERTY_FOR_TYPE,
    PREFIX,
    STAT,
    POOL,
    MATERIAL,
    SHARD,
    ORE,
    TIER,
    TABLE,
    CATEGORY,
    MEMBER,
    PRESET,
    BUILDING,
    KIND,
    RARITY,
    CURRENCY,
    OFFER,
    TRACK,
    AWARD,
    INPUT;

    Phrase unknown() {
        return Phrase.of("unknown." + EnumNames.camelCase(this));
    }
}
