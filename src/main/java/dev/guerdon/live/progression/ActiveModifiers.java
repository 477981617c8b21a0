package dev.guerdon.live.progression;

import dev.guerdon.contract.model.AppliedModifier;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.rules.values.Boost;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The modifiers that apply to some characters at the moment of a command. */
public final class ActiveModifiers {
    /** {@code character} is null for the whole realm. */
    private record Active(String id, @Nullable String character, Boost boost) {}

    private final List<Active> active;
    private final Map<String, Boost> products = new HashMap<>();

    private ActiveModifiers(List<Active> active) {
        this.active = active;
    }

    public static ActiveModifiers of(Command command, Collection<String> characters) {
        String sql = """
                select id, null as character, xp_percent, gold_percent, drop_percent from modifier
                where realm = ? and not personal and starts_at <= ? and ends_at > ?
                union all
                select id, character, xp_percent, gold_percent, drop_percent
                from modifier_character c join modifier m on (m.realm, m.id) = (c.realm, c.modifier)
                where c.realm = ? and character = any(?) and starts_at <= ? and ends_at > ?
                order by id""";
        String realm = command.realm();
        Instant now = command.now();
        return new ActiveModifiers(
                !command.mayHaveModifiers()
                        ? List.of()
                        : Sql.query(
                                sql,
                                row -> new Active(
                                        row.getString("id"), row.getString("character"), Modifiers.boostIn(row)),
                                realm,
                                now,
                                now,
                                realm,
                                characters,
                                now,
                                now));
    }

    public Boost boostOf(String character) {
        return products.computeIfAbsent(
                character,
                first -> Boost.product(applyingTo(character).map(Active::boost).toList()));
    }

    /** Null if there are none, as in an answer. */
    public @Nullable List<AppliedModifier> shownFor(String character) {
        List<AppliedModifier> shown = applyingTo(character)
                .map(one -> new AppliedModifier(
                        one.id(),
                        one.boost().xpPercent(),
                        one.boost().goldPercent(),
                        one.boost().dropPercent()))
                .toList();
        return shown.isEmpty() ? null : shown;
    }

    private Stream<Active> applyingTo(String character) {
        return active.stream()
                .filter(one -> one.character() == null || one.character().equals(character));
    }
}
