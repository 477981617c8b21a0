package dev.guerdon.live.loot;

import dev.guerdon.contract.api.PartiesApi;
import dev.guerdon.contract.model.Party;
import dev.guerdon.contract.model.PartySettings;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.values.EnumNames;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;

/** Parties. */
@Blocking
public class PartiesResource implements PartiesApi {
    private final RealmRoutes routes;

    PartiesResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<Party>> putParty(String realm, String id, PartySettings settings) {
        PartyTurns.Mode mode = settings.getMode() == null
                ? null
                : PartyTurns.Mode.valueOf(settings.getMode().name());
        return routes.write(realm, "party", command -> view(id, Parties.put(command, id, settings.getMembers(), mode)));
    }

    @Override
    public Uni<RestResponse<Party>> getParty(String realm, String id) {
        return routes.read(realm, command -> view(id, Parties.get(command, id)));
    }

    @Override
    public Uni<RestResponse<Party>> deleteParty(String realm, String id) {
        return routes.write(realm, "party", command -> view(id, Parties.disband(command, id)));
    }

    private static Party view(String id, PartyTurns party) {
        return new Party(id, party.members(), EnumNames.camelCase(party.mode()));
    }
}
