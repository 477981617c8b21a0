package dev.guerdon.live.progression;

import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Needs;
import dev.guerdon.platform.database.Read;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** The highest level that each character has reached on each track. A character's lock guards its rows. */
public final class LevelLog {
    public record Climber(String character, String track) {}

    private static final Read<Map.Entry<Climber, Integer>> STORED = new Read<>(
            "select character, track, level from level_reached where realm = ? and character = any(?)",
            row -> Map.entry(new Climber(row.getString(1), row.getString(2)), row.getInt(3)));

    private LevelLog() {}

    public static void need(Needs needs, Collection<String> characters) {
        needs.read(STORED, characters);
    }

    /** As they were before the command. */
    public static Map<Climber, Integer> of(Command command, Collection<String> characters) {
        Map<Climber, Integer> levels = new HashMap<>();
        command.reads().of(STORED, characters).forEach(row -> levels.put(row.getKey(), row.getValue()));
        return levels;
    }

    public static void raise(Command command, Map<Climber, Integer> levels) {
        String sql = """
                insert into level_reached select * from unnest(?, ?, ?, ?::integer[])
                on conflict (realm, character, track) do update set level = excluded.level""";
        levels.forEach((climber, level) ->
                command.writes().put(sql, climber, command.realm(), climber.character(), climber.track(), level));
    }
}
