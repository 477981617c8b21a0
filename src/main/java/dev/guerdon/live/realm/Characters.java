package dev.guerdon.live.realm;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.CharacterProfile;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.xp.XpRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Creates characters, and changes their profiles. */
final class Characters {
    /** The race of a character in a game that has none. No XP rule knows it, unless the game defines it. */
    private static final String NO_RACE = "none";

    private Characters() {}

    static CharacterEntity put(Command command, String id, CharacterProfile profile) {
        CharacterEntity stored = command.lockToCreate(CharacterEntity.class, id).orElse(null);
        String race = requireNonNullElse(profile.getRace(), NO_RACE);
        XpRules rules = command.ruleset().rules().xp();
        // With no xp section, a race or a camp means nothing, so any is accepted.
        if (rules != null) {
            List<Fault> faults = new ArrayList<>();
            faults.addAll(check(
                    KeyKind.RACE,
                    race.equals(NO_RACE) ? null : race,
                    stored == null ? null : stored.race,
                    rules.races().keySet()));
            faults.addAll(check(
                    KeyKind.CAMP,
                    profile.getCamp(),
                    stored == null ? null : stored.camp,
                    rules.camps().keySet()));
            if (!faults.isEmpty()) {
                throw Refusal.againstRules(faults);
            }
        }
        CharacterEntity character = stored == null ? new CharacterEntity(command.key(id), race) : stored;
        character.level = requireNonNullElse(profile.getLevel(), 1);
        character.race = race;
        character.camp = profile.getCamp();
        character.maxActionPoints = profile.getMaxActionPoints();
        character.persist();
        return character;
    }

    /** A character may keep its current race or camp, even if that has been removed from the ruleset. */
    private static List<Fault> check(
            KeyKind field, @Nullable String given, @Nullable String stored, Set<String> known) {
        return given == null || given.equals(stored) || known.contains(given)
                ? List.of()
                : List.of(Fault.unknown("/" + EnumNames.camelCase(field), field, given, known));
    }
}
