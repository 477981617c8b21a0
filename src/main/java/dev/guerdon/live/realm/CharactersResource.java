package dev.guerdon.live.realm;

import dev.guerdon.contract.api.CharactersApi;
import dev.guerdon.contract.model.CharacterPage;
import dev.guerdon.contract.model.CharacterProfile;
import dev.guerdon.contract.model.RealmCharacter;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Holdings;
import dev.guerdon.platform.http.Page;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Creates and reads characters. */
@Blocking
public class CharactersResource implements CharactersApi {
    private final RealmRoutes routes;

    CharactersResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<RealmCharacter>> putCharacter(String realm, String id, CharacterProfile profile) {
        return routes.write(realm, "profile", command -> view(command, Characters.put(command, id, profile)));
    }

    @Override
    public Uni<RestResponse<RealmCharacter>> getCharacter(String realm, String id) {
        return routes.read(realm, command -> view(command, command.character(id)));
    }

    @Override
    public Uni<RestResponse<CharacterPage>> listCharacters(String realm, @Nullable String cursor, Integer limit) {
        return routes.read(realm, command -> {
            Page<CharacterEntity> page = Page.of(
                    CharacterEntity.after(realm, Page.textAfter(cursor), limit + 1), limit, character -> character.id);
            command.holdings().read(Account.Kind.CHARACTER, page.map(character -> character.id));
            return new CharacterPage(page.map(character -> view(command, character))).nextCursor(page.nextCursor());
        });
    }

    public static RealmCharacter view(Command command, CharacterEntity character) {
        Holdings holdings = command.holdings();
        holdings.read(Account.Kind.CHARACTER, List.of(character.id));
        Account purse = Account.Kind.CHARACTER.of(character.id);
        return new RealmCharacter(
                        character.id,
                        Standing.levelOf(command, character),
                        character.race,
                        holdings.balance(purse, Asset.XP),
                        holdings.balance(purse, Asset.INVESTMENT_POINTS),
                        holdings.balance(purse, Asset.GOLD),
                        character.turnsOnEnemyPlanes)
                .currencies(holdings.currencies(purse, command.ruleset().hasOwnCurrencies()))
                .tracks(new Standing(command, character.id).onEveryTrack())
                .camp(character.camp)
                .maxActionPoints(character.maxActionPoints);
    }
}
