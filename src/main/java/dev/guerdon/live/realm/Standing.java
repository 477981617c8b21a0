package dev.guerdon.live.realm;

import dev.guerdon.contract.model.TrackStanding;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.rules.progression.Track;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A character's XP and levels, with what the command has moved so far. A level is never stored: it follows the XP. */
public record Standing(Command command, String character) {
    public long xp(Track track) {
        return command.holdings().balance(Account.Kind.CHARACTER.of(character), Asset.track(track.key()));
    }

    public int level(Track track) {
        return track.hasLevels() ? track.levelAt(xp(track)) : track.firstLevel();
    }

    /** That on the track named xp, if it has levels. Otherwise the game owns it. */
    public static int levelOf(Command command, CharacterEntity character) {
        Track main = command.ruleset().progression().tracks().get(Track.MAIN);
        return main != null && main.hasLevels() ? new Standing(command, character.id).level(main) : character.level;
    }

    /** Null if the rules have no track, as in an answer. */
    public @Nullable Map<String, TrackStanding> onEveryTrack() {
        Map<String, TrackStanding> standings = new TreeMap<>();
        command.ruleset().progression().tracks().forEach((key, track) -> {
            int level = level(track);
            standings.put(
                    key,
                    new TrackStanding(xp(track), level)
                            .nextLevelAt(level < track.lastLevel() ? track.totalAt(level + 1) : null));
        });
        return standings.isEmpty() ? null : standings;
    }
}
