package dev.guerdon.live.progression;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.RealmModifier;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Pipeline;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Writes;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Phrase;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stores a realm's modifiers. Nothing happens when one starts or ends: each payment looks for those of its own moment. */
public final class Modifiers {
    private static final int MAX_AT_ONCE = 50;

    private static final String SELECT = """
            select id, nullif(starts_at, '-infinity') as starts_at, nullif(ends_at, 'infinity') as ends_at,
                xp_percent, gold_percent, drop_percent, starts_at <= ? and ends_at > ?
                     and (not personal or exists (select from modifier_character c where (c.realm, c.modifier) = (m.realm, m.id))) as active,
                case when personal then array(select character from modifier_character c
                    where (c.realm, c.modifier) = (m.realm, m.id) order by character) end as characters
            from modifier m where realm = ?
            """;

    /** {@code characters} is null for the whole realm. */
    record Settings(
            @Nullable Instant from,
            @Nullable Instant until,
            @Nullable Set<String> characters,
            Boost boost) {
        boolean endsBeforeItStarts() {
            return from != null && until != null && !until.isAfter(from);
        }
    }

    private Modifiers() {}

    static RealmModifier put(Command command, String id, Settings settings) {
        lock(command);
        Set<String> characters = requireNonNullElse(settings.characters(), Set.of());
        // The lock keeps an erasure from removing one of them meanwhile.
        command.characters(characters, true);

        delete(command, List.of(id));
        insert(command, Map.of(id, settings));
        Sql.execute("insert into modifier_character select ?, ?, unnest(?)", command.realm(), id, characters);
        requireFewAtOnce(command, settings.characters());
        return get(command, id);
    }

    static void insert(Command command, Map<String, Settings> byId) {
        String sql = """
                insert into modifier
                select * from unnest(?, ?, ?::timestamptz[], ?::timestamptz[], ?::boolean[], ?::numeric[], ?::numeric[], ?::numeric[])""";
        Writes writes = new Writes();
        byId.forEach((id, settings) -> writes.add(
                sql,
                command.realm(),
                id,
                Objects.toString(settings.from(), "-infinity"),
                Objects.toString(settings.until(), "infinity"),
                settings.characters() != null,
                settings.boost().xpPercent(),
                settings.boost().goldPercent(),
                settings.boost().dropPercent()));
        Pipeline pipeline = new Pipeline();
        writes.addTo(pipeline);
        pipeline.run();
    }

    /** {@code characters} is null for the whole realm. */
    static void requireFewAtOnce(Command command, @Nullable Set<String> characters) {
        if (mostAtOnce(command, characters) > MAX_AT_ONCE) {
            throw new Refusal(ErrorCode.TOO_MANY_MODIFIERS, Phrase.of("levels.tooManyModifiers", MAX_AT_ONCE));
        }
    }

    /** Counts up at each start and down at each end. Those that have ended for good no longer matter. */
    private static long mostAtOnce(Command command, @Nullable Set<String> characters) {
        String sql = """
                select max(at_once) from (
                    select sum(change) over (partition by character order by at, change) as at_once
                    from (select null as character, starts_at, ends_at from modifier where realm = ? and not personal and ?
                        union all
                        select character, starts_at, ends_at
                        from modifier_character c join modifier m on (m.realm, m.id) = (c.realm, c.modifier)
                        where c.realm = ? and character = any(?)) spans,
                        lateral (values (starts_at, 1), (ends_at, -1)) ends (at, change)
                    where ends_at > ?) counts""";
        return Sql.first(
                        sql,
                        row -> row.getLong(1),
                        command.realm(),
                        characters == null,
                        command.realm(),
                        requireNonNullElse(characters, Set.of()),
                        command.now())
                .orElse(0L);
    }

    /** Returns it as it was. */
    static RealmModifier remove(Command command, String id) {
        lock(command);
        RealmModifier former = get(command, id);
        delete(command, List.of(id));
        return former;
    }

    static void lock(Command command) {
        Locks.take("modifiers\n" + command.realm());
    }

    static void delete(Command command, Collection<String> ids) {
        Sql.execute("delete from modifier where realm = ? and id = any(?)", command.realm(), ids);
    }

    static RealmModifier get(Command command, String id) {
        return Sql.first(SELECT + "and id = ?", Modifiers::view, command.now(), command.now(), command.realm(), id)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.MODIFIER_NOT_FOUND, Phrase.of("levels.modifierNotFound", command.realm(), id)));
    }

    static List<RealmModifier> after(Command command, String id, int count) {
        return Sql.query(
                SELECT + "and id > ? order by id limit ?",
                Modifiers::view,
                command.now(),
                command.now(),
                command.realm(),
                id,
                count);
    }

    static List<RealmModifier> ofWholeRealm(Command command, int count) {
        return Sql.query(
                SELECT + "and not personal order by id limit ?",
                Modifiers::view,
                command.now(),
                command.now(),
                command.realm(),
                count);
    }

    static List<String> personalAmong(Command command, Collection<String> ids) {
        return Sql.query(
                "select id from modifier where realm = ? and personal and id = any(?) order by id",
                row -> row.getString(1),
                command.realm(),
                ids);
    }

    /** The ids of a character's personal modifiers. */
    public static List<String> naming(Command command, String character) {
        return Sql.query(
                "select modifier from modifier_character where realm = ? and character = ? order by modifier",
                row -> row.getString(1),
                command.realm(),
                character);
    }

    static Boost boostIn(ResultSet row) throws SQLException {
        return new Boost(
                row.getBigDecimal("xp_percent"), row.getBigDecimal("gold_percent"), row.getBigDecimal("drop_percent"));
    }

    private static RealmModifier view(ResultSet row) throws SQLException {
        Boost boost = boostIn(row);
        Array characters = row.getArray("characters");
        return new RealmModifier(
                        row.getString("id"),
                        boost.xpPercent(),
                        boost.goldPercent(),
                        boost.dropPercent(),
                        row.getBoolean("active"))
                .from(row.getObject("starts_at") == null ? null : Sql.instant(row, "starts_at"))
                .until(row.getObject("ends_at") == null ? null : Sql.instant(row, "ends_at"))
                .characters(characters == null ? null : List.of((String[]) characters.getArray()));
    }
}
