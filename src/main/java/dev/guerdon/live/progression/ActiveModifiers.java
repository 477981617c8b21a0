package dev.guerdon.live.progression;

import dev.guerdon.contract.model.AppliedModifier;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Needs;
import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.platform.database.Read;
import dev.guerdon.rules.values.Boost;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The modifiers that apply to some characters at the moment of a command. */
public final class ActiveModifiers {
    private record Active(String id, String character, Boost boost) {}

    /** In place of a character, which never has an empty id. */
    private static final String WHOLE_REALM = "";

    private static final Read<Active> AT_THE_MOMENT = new Read<>(
            """
            select '' as character, id, xp_percent, gold_percent, drop_percent from modifier
            where realm = ? and not personal and starts_at <= ? and ends_at > ?
            union all
            select character, id, xp_percent, gold_percent, drop_percent from modifier_character c,
              lateral (select * from modifier m where (m.realm, m.id) = (c.realm, c.modifier) limit 1) m
            where c.realm = ? and character = any(?) and starts_at <= ? and ends_at > ?""",
            (realm, ids, now) -> new Object[] {realm, now, now, realm, ids, now, now},
            row -> new Active(row.getString(2), row.getString(1), Modifiers.boostIn(row)));

    private final List<Active> active;
    private final Map<String, Boost> products = new HashMap<>();

    private ActiveModifiers(List<Active> active) {
        this.active = active;
    }

    public static void need(Needs needs, Collection<String> characters) {
        needs.read(AT_THE_MOMENT, withWholeRealm(characters));
    }

    public static ActiveModifiers of(Command command, Collection<String> characters) {
        return new ActiveModifiers(command.reads().of(AT_THE_MOMENT, withWholeRealm(characters)).stream()
                .sorted(Comparator.comparing(Active::id, RealmRow::inDatabaseOrder))
                .toList());
    }

    private static List<String> withWholeRealm(Collection<String> characters) {
        return Stream.concat(Stream.of(WHOLE_REALM), characters.stream()).toList();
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
                .filter(one ->
                        one.character().equals(WHOLE_REALM) || one.character().equals(character));
    }
}
