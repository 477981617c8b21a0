package dev.guerdon.live.trade;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.api.ImportsApi;
import dev.guerdon.contract.model.CharacterImport;
import dev.guerdon.contract.model.CharacterProfile;
import dev.guerdon.contract.model.CharacterToImport;
import dev.guerdon.contract.model.ImportedCharacters;
import dev.guerdon.contract.model.ItemToImport;
import dev.guerdon.contract.model.OverflowChoice;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Luggage;
import dev.guerdon.live.realm.Characters;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.views.ItemViews;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.stream.IntStream;
import org.jboss.resteasy.reactive.RestResponse;

/** Creates many characters at once. */
@Blocking
public class ImportsResource implements ImportsApi {
    private final RealmRoutes routes;

    ImportsResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<ImportedCharacters>> importCharacters(String realm, CharacterImport request) {
        List<CharacterImports.Arriving> characters = IntStream.range(
                        0, request.getCharacters().size())
                .mapToObj(i ->
                        arriving("/characters/" + i, request.getCharacters().get(i)))
                .toList();
        return routes.write(
                realm,
                new Purpose("characterImport", request.getReason(), request.getNote()),
                command -> new ImportedCharacters(
                        command.ruleset().ref(),
                        (long) characters.size(),
                        CharacterImports.admit(command, characters, request.getOverflow() == OverflowChoice.MAIL)));
    }

    private static CharacterImports.Arriving arriving(String pointer, CharacterToImport given) {
        CharacterProfile profile = new CharacterProfile()
                .level(given.getLevel())
                .race(given.getRace())
                .camp(given.getCamp())
                .maxActionPoints(given.getMaxActionPoints());
        List<ItemToImport> items = requireNonNullElse(given.getItems(), List.of());
        return new CharacterImports.Arriving(
                new Characters.Newcomer(pointer, given.getId(), profile),
                Bundle.ofBalances(
                                given.getGold(),
                                given.getCurrencies(),
                                given.getMaterials(),
                                given.getShards(),
                                given.getXp(),
                                given.getInvestmentPoints())
                        .withTracks(given.getTracks()),
                IntStream.range(0, items.size())
                        .mapToObj(i -> new Luggage.Brought(
                                "/items/" + i,
                                ItemViews.item(items.get(i).getItem()),
                                items.get(i).getQuantity(),
                                items.get(i).getItemId()))
                        .toList(),
                given.getSlots());
    }
}
