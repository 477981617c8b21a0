package dev.guerdon.live.realm;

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
    private Characters() {}

    static CharacterEntity put(Command command, String id, CharacterProfile profile) {
        CharacterEntity stored = command.lockToCreate(CharacterEntity.class, id).orElse(null);
        XpRules rules = command.ruleset().rules().xp();
        // With no xp section, a race or a camp means nothing, so any is accepted.
        if (rules != null) {
            List<Fault> faults = new ArrayList<>();
            faults.addAll(check(
                    KeyKind.RACE,
                    profile.getRace(),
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
        CharacterEntity character = stored == null ? new CharacterEntity(command.key(id), profile.getRace()) : stored;
        character.level = profile.getLevel();
        character.race = profile.getRace();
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
