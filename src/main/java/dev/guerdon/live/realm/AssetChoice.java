package dev.guerdon.live.realm;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.EntryFilter;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The asset that a report or a filter asks for. {@code kind} is the ledger's word, but {@code item} covers equipment too. */
record AssetChoice(String kind, String key) {
    private static final Set<String> WITHOUT_KEYS = Set.of("gold", "xp", "investmentPoints", "renown");
    private static final Set<String> WITH_KEYS = Set.of("item", "equipment", "material", "shard", "currency", "track");

    /** Each kind with a table that may define its keys, in the order that they are tried. */
    private static final List<Home> HOMES = List.of(
            new Home("currency", "loot", "currencies"),
            new Home("item", "loot", "items"),
            new Home("material", "loot", "materials"),
            new Home("shard", "loot", "prefixes"),
            new Home("shard", "loot", "stats"),
            new Home("track", "progression", "tracks"));

    private record Home(String kind, String section, String table) {}

    /** A key that the rules have lost is still found, since its entries remain. */
    static AssetChoice named(Command command, String name, @Nullable String kind) {
        if (name.equals(Asset.GOLD.kind())
                ? kind == null || kind.equals(Asset.CURRENCY)
                : kind == null && WITHOUT_KEYS.contains(name)) {
            return new AssetChoice(name, "");
        }
        if (Asset.TRACK.equals(kind) && Asset.track(name).equals(Asset.XP)) {
            return new AssetChoice(name, "");
        }
        List<Home> homes = HOMES.stream()
                .filter(home -> kind == null || kind.equals(home.kind()))
                .toList();
        JsonNode rules = command.ruleset().rules().document();
        String current = everyKey(command, name).get(0);
        return homes.stream()
                .filter(home -> rules.path(home.section())
                        .path(home.table())
                        .has(home.kind().equals("item") ? current : name))
                .findFirst()
                .or(() -> homes.stream()
                        .filter(home -> command.lastDefining(List.of(home.section(), home.table(), name))
                                .isPresent())
                        .findFirst())
                .map(home -> new AssetChoice(home.kind(), name))
                .orElseThrow(() ->
                        Refusal.ofQuery("asset", Fault.Kind.UNKNOWN_VALUE, Phrase.of("realms.unknownAsset", name)));
    }

    /** Here either may be null, and with no {@code kind} the name may also be that of a whole kind. */
    static EntryFilter narrow(Command command, EntryFilter filter, @Nullable String name, @Nullable String kind) {
        if (name == null) {
            return filter.ofKind(kind);
        }
        return kind == null && WITH_KEYS.contains(name)
                ? filter.ofKind(name)
                : named(command, name, kind).narrow(command, filter);
    }

    EntryFilter narrow(Command command, EntryFilter filter) {
        return kind.equals("item") ? filter.ofItems(everyKey(command, key)) : filter.of(new Asset(kind, key));
    }

    /** An item's key, and then its former keys. */
    static List<String> everyKey(Command command, String item) {
        DropTables loot = command.ruleset().rules().loot();
        return loot == null ? List.of(item) : loot.rules().everyKey(item);
    }
}
