package dev.guerdon.live.progression;

import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.database.Sql;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The highest level that each character has reached on each track. A character's lock guards its rows. */
public final class LevelLog {
    public record Climber(String character, String track) {}

    private LevelLog() {}

    public static Map<Climber, Integer> of(Command command, Collection<String> characters) {
        Map<Climber, Integer> levels = new HashMap<>();
        Sql.forEach(
                "select character, track, level from level_reached where realm = ? and character = any(?)",
                row -> levels.put(new Climber(row.getString(1), row.getString(2)), row.getInt(3)),
                command.realm(),
                characters);
        return levels;
    }

    public static void raise(Command command, Map<Climber, Integer> levels) {
        Sql.executeForAll(
                """
                insert into level_reached select ?, * from unnest(?, ?, ?::integer[])
                on conflict (realm, character, track) do update set level = excluded.level""",
                List.copyOf(levels.entrySet()),
                row -> List.of(row.getKey().character(), row.getKey().track(), row.getValue()),
                command.realm());
    }
}
