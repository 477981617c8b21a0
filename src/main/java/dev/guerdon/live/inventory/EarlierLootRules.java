package dev.guerdon.live.inventory;

import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.ruleset.Ruleset;
import java.util.List;
import java.util.Optional;

/** Looks back through a realm's ruleset versions, so that items stored under earlier rules can still be moved. */
final class EarlierLootRules {
    private EarlierLootRules() {}

    /** The loot section in force or, if it has been removed, the last one. Refused if the realm never had one. */
    static LootRules latest(Command command) {
        return command.lastDefining(List.of("loot")).orElse(command.ruleset()).loot();
    }

    static Optional<LootRules> latestIfAny(Command command) {
        return command.ruleset().rules().loot() != null
                ? Optional.of(command.ruleset().loot())
                : command.lastDefining(List.of("loot")).map(Ruleset::loot);
    }

    /** Whether a version of the realm's current or former rulesets had this base, and not as equipment. */
    static boolean everStacked(Command command, String base) {
        String sql = """
                select 1 from realm r, unnest(r.former_rulesets::text[] || ?::text) used (ref), ruleset_version v,
                    jsonb_extract_path(v.rules, 'loot', 'items', ?) item (fields)
                where r.id = ? and v.name = split_part(used.ref, '@', 1) and v.version <= split_part(used.ref, '@', 2)::integer
                    and item.fields is not null and not item.fields @> '{"equipment": true}'
                    and jsonb_extract_path(v.rules, 'loot', 'types', item.fields ->> 'type', 'pool') is null
                limit 1""";
        return Sql.exists(sql, command.ruleset().ref(), base, command.realm());
    }
}
