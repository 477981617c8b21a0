package dev.guerdon.live.realm;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.CharacterProfile;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.rules.xp.XpRules;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Creates and removes characters, and changes their profiles. */
public final class Characters {
    /** The race of a character in a game that has none. No XP rule knows it, unless the game defines it. */
    private static final String NO_RACE = "none";

    /** {@code pointer} is its place in the request. */
    public record Newcomer(String pointer, String id, CharacterProfile profile) {}

    private Characters() {}

    static CharacterEntity put(Command command, String id, CharacterProfile profile) {
        CharacterEntity character =
                command.lockToCreate(CharacterEntity.class, id).orElse(null);
        List<Fault> faults = faults(command, profile, character);
        if (!faults.isEmpty()) {
            throw Refusal.againstRules(faults);
        }
        if (character == null) {
            // An import may be creating it at this moment. This then replaces the imported profile.
            insertAbsent(command, List.of(new Newcomer("", id, profile)));
            character = command.characters(List.of(id), true).get(0);
        }
        character.level = requireNonNullElse(profile.getLevel(), 1);
        character.race = raceOf(profile);
        character.camp = profile.getCamp();
        character.maxActionPoints = profile.getMaxActionPoints();
        return character;
    }

    /** Refused if any of them exists. No other command can see them before this one ends, so they need no lock. */
    public static void create(Command command, List<Newcomer> newcomers) {
        List<Fault> faults = new ArrayList<>();
        Set<String> listed = new HashSet<>();
        for (Newcomer newcomer : newcomers) {
            faults.addAll(Fault.under(newcomer.pointer(), faults(command, newcomer.profile(), null)));
            faults.addAll(PathIds.faults(newcomer.pointer() + "/id", newcomer.id()));
            if (!listed.add(newcomer.id())) {
                faults.add(
                        new Fault(newcomer.pointer() + "/id", Fault.Kind.DUPLICATE, Phrase.of("items.alreadyListed")));
            }
        }
        if (!faults.isEmpty()) {
            throw Refusal.againstRules(faults);
        }
        Set<String> created = insertAbsent(command, newcomers);
        List<Fault> existing = newcomers.stream()
                .filter(newcomer -> !created.contains(newcomer.id()))
                .map(newcomer -> new Fault(
                        newcomer.pointer() + "/id",
                        Fault.Kind.DUPLICATE,
                        Phrase.of("realms.characterExists", newcomer.id())))
                .toList();
        if (!existing.isEmpty()) {
            throw Refusal.of(ErrorCode.CHARACTER_EXISTS, Phrase.of("realms.leaveOut"), existing);
        }
    }

    /** Returns the ids that were new. They are inserted in order, so that two imports cannot deadlock. */
    private static Set<String> insertAbsent(Command command, List<Newcomer> newcomers) {
        List<String> beingErased = Sql.query(
                "select former_id from erasure where realm = ? and former_id = any(?)",
                row -> row.getString(1),
                command.realm(),
                newcomers.stream().map(Newcomer::id).toList());
        for (Newcomer newcomer : newcomers) {
            if (beingErased.contains(newcomer.id())) {
                throw new Refusal(ErrorCode.ERASURE_IN_PROGRESS, Phrase.of("realms.erasureInProgress"))
                        .at(newcomer.pointer());
            }
        }
        return Sql.returningForAll(
                """
insert into realm_character (realm, id, level, race, camp, max_action_points, turns_on_enemy_planes)
select ?, *, 0 from unnest(?, ?::integer[], ?, ?, ?::integer[]) order by 2 on conflict do nothing returning id""",
                newcomers,
                newcomer -> Arrays.asList(
                        newcomer.id(),
                        requireNonNullElse(newcomer.profile().getLevel(), 1),
                        raceOf(newcomer.profile()),
                        newcomer.profile().getCamp(),
                        newcomer.profile().getMaxActionPoints()),
                command.realm());
    }

    /** The character must hold nothing, and no other row may refer to it. Its tokens end with it. */
    public static void remove(Command command, String id) {
        Panache.flush();
        Sql.execute("delete from realm_character where realm = ? and id = ?", command.realm(), id);
    }

    private static String raceOf(CharacterProfile profile) {
        return requireNonNullElse(profile.getRace(), NO_RACE);
    }

    /** With no xp section, a race or a camp means nothing, so any is accepted. */
    private static List<Fault> faults(Command command, CharacterProfile profile, @Nullable CharacterEntity stored) {
        XpRules rules = command.ruleset().rules().xp();
        List<Fault> faults = new ArrayList<>();
        if (rules != null) {
            String race = raceOf(profile);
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
        }
        return faults;
    }

    /** A character may keep its current race or camp, even if that has been removed from the ruleset. */
    private static List<Fault> check(
            KeyKind field, @Nullable String given, @Nullable String stored, Set<String> known) {
        return given == null || given.equals(stored) || known.contains(given)
                ? List.of()
                : List.of(Fault.unknown("/" + EnumNames.camelCase(field), field, given, known));
    }
}
