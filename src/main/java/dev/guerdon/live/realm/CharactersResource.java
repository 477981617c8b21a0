package dev.guerdon.live.realm;

import dev.guerdon.contract.api.CharactersApi;
import dev.guerdon.contract.model.CharacterPage;
import dev.guerdon.contract.model.CharacterProfile;
import dev.guerdon.contract.model.RealmCharacter;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Holdings;
import dev.guerdon.platform.http.Page;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.xp.XpRules;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Creates and reads characters. */
@Blocking
public class CharactersResource implements CharactersApi {
    private final Commands commands;

    CharactersResource(Commands commands) {
        this.commands = commands;
    }

    @Override
    public Uni<RestResponse<RealmCharacter>> putCharacter(String realm, String id, CharacterProfile profile) {
        return commands.put(realm, command -> {
            CharacterEntity stored =
                    command.lockToCreate(CharacterEntity.class, id).orElse(null);
            checkKeys(command.ruleset().rules().xp(), profile, stored);
            CharacterEntity character =
                    stored == null ? new CharacterEntity(command.key(id), profile.getRace()) : stored;
            character.level = profile.getLevel();
            character.race = profile.getRace();
            character.camp = profile.getCamp();
            character.maxActionPoints = profile.getMaxActionPoints();
            character.persist();
            return view(command, character);
        });
    }

    /** A character may keep a race or camp that has left the ruleset. With no xp section, neither means anything. */
    private static void checkKeys(@Nullable XpRules rules, CharacterProfile profile, @Nullable CharacterEntity stored) {
        if (rules == null) {
            return;
        }
        List<Fault> faults = new ArrayList<>();
        if (!rules.races().containsKey(profile.getRace())
                && (stored == null || !profile.getRace().equals(stored.race))) {
            faults.add(Fault.unknown(
                    "/race", "race", profile.getRace(), rules.races().keySet()));
        }
        if (profile.getCamp() != null
                && !rules.camps().containsKey(profile.getCamp())
                && (stored == null || !profile.getCamp().equals(stored.camp))) {
            faults.add(Fault.unknown(
                    "/camp", "camp", profile.getCamp(), rules.camps().keySet()));
        }
        if (!faults.isEmpty()) {
            throw Refusal.againstRules(faults);
        }
    }

    @Override
    public Uni<RestResponse<RealmCharacter>> getCharacter(String realm, String id) {
        return commands.read(realm, command -> view(command, command.character(id)));
    }

    @Override
    public Uni<RestResponse<CharacterPage>> listCharacters(String realm, @Nullable String cursor, Integer limit) {
        return commands.read(realm, command -> {
            Page<CharacterEntity> page = Page.of(
                    CharacterEntity.after(realm, Page.textAfter(cursor), limit + 1), limit, character -> character.id);
            command.holdings().read(Account.Kind.CHARACTER, page.map(character -> character.id));
            return new CharacterPage(page.map(character -> view(command, character))).nextCursor(page.nextCursor());
        });
    }

    private static RealmCharacter view(Command command, CharacterEntity character) {
        Holdings holdings = command.holdings();
        holdings.read(Account.Kind.CHARACTER, List.of(character.id));
        Account purse = Account.Kind.CHARACTER.of(character.id);
        return new RealmCharacter(
                        character.id,
                        character.level,
                        character.race,
                        holdings.balance(purse, Asset.XP),
                        holdings.balance(purse, Asset.INVESTMENT_POINTS),
                        holdings.balance(purse, Asset.GOLD),
                        character.turnsOnEnemyPlanes)
                .camp(character.camp)
                .maxActionPoints(character.maxActionPoints);
    }
}
