package dev.guerdon.live.trade;

import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Luggage;
import dev.guerdon.live.progression.LevelLog;
import dev.guerdon.live.realm.Characters;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.progression.Track;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves characters in from another service, with all that they hold. */
final class CharacterImports {
    record Arriving(
            Characters.Newcomer newcomer,
            Bundle balances,
            List<Luggage.Brought> items,
            @Nullable Integer slots) {}

    private CharacterImports() {}

    /** Returns how many units were mailed. */
    static long admit(Command command, List<Arriving> characters, boolean mailsOverflow) {
        Characters.create(command, characters.stream().map(Arriving::newcomer).toList());
        Luggage luggage = new Luggage(command, mailsOverflow);
        for (Arriving arriving : characters) {
            Characters.Newcomer who = arriving.newcomer();
            try {
                luggage.add(who.pointer(), who.id(), arriving.balances(), arriving.items(), arriving.slots());
                MovementLimit.require(command);
            } catch (Refusal refusal) {
                throw refusal.at(who.pointer());
            }
        }
        LevelLog.raise(command, levelsBrought(command, characters));
        return luggage.save();
    }

    /** The other service has rewarded these already. */
    private static Map<LevelLog.Climber, Integer> levelsBrought(Command command, List<Arriving> characters) {
        Map<LevelLog.Climber, Integer> levels = new HashMap<>();
        for (Arriving arriving : characters) {
            arriving.balances().totals().forEach((asset, xp) -> {
                Track track = asset.trackKey() == null
                        ? null
                        : command.ruleset().progression().tracks().get(asset.trackKey());
                if (track != null && track.levelAt(xp) > track.firstLevel()) {
                    levels.put(new LevelLog.Climber(arriving.newcomer().id(), track.key()), track.levelAt(xp));
                }
            });
        }
        return levels;
    }
}
