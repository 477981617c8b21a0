package dev.guerdon.testing;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Random;

/** A made-up game in the lean form: names in one language, stacks, and an exact fraction for every drop. */
public final class Bestiary {
    public static final String COINS = "i0";

    private Bestiary() {}

    /** As large as a big online game's. */
    public static ObjectNode large() {
        return of(1500, 2400, 75_000, 3000);
    }

    /** Table {@code tN} has the entries {@code e0}, {@code e1} and so on, each for another item. Monster {@code mN} has it. */
    public static ObjectNode of(int items, int tables, int entries, int monsters) {
        Random random = new Random(1);
        ObjectNode rules = JsonNodeFactory.instance.objectNode();
        ObjectNode loot = rules.putObject("loot").put("bagSlots", 28);
        for (int i = 0; i < items; i++) {
            ObjectNode item = loot.withObjectProperty("items").putObject("i" + i);
            item.putObject("name").put("en", "Item " + i);
            if (i % 10 == 0) {
                item.put("stack", Integer.MAX_VALUE);
            }
        }
        for (int t = 0; t < tables; t++) {
            ObjectNode rows = loot.withObjectProperty("tables")
                    .putObject("t" + t)
                    .put("pick", "each")
                    .putObject("entries");
            int first = t == 0 ? 0 : random.nextInt(items);
            for (int e = 0; e < (entries + tables - 1 - t) / tables; e++) {
                int item = (first + e) % items;
                ObjectNode entry = rows.putObject("e" + e)
                        .put("item", "i" + item)
                        .put("chance", e == 0 ? "1/1" : (1 + random.nextInt(5)) + "/" + (7 + random.nextInt(5000)));
                if (item % 10 == 0 || e % 2 == 1) {
                    entry.put("min", item % 10 == 0 ? 5000 : 2)
                            .put("max", item % 10 == 0 ? 81_000 : 3 + random.nextInt(9));
                }
            }
        }
        for (int m = 0; m < monsters; m++) {
            ObjectNode monster = loot.withObjectProperty("monsters").putObject("m" + m);
            monster.putObject("name").put("en", "Monster " + m);
            monster.putObject("values").put("level", 1 + m % 99);
            if (tables > 0) {
                monster.put("table", "t" + m % tables);
            }
        }
        return rules;
    }
}
