package dev.guerdon.live.trade;

import dev.guerdon.contract.api.ReversalsApi;
import dev.guerdon.contract.model.Reversal;
import dev.guerdon.contract.model.ReversalRequest;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;

/** Previews and posts reversals. */
@Blocking
public class ReversalsResource implements ReversalsApi {
    private final RealmRoutes routes;

    ReversalsResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<Reversal>> previewReversal(String realm, String transaction) {
        return routes.read(realm, command -> Reversals.preview(command, transaction));
    }

    @Override
    public Uni<RestResponse<Reversal>> reverseTransaction(String realm, String transaction, ReversalRequest request) {
        boolean mayBePartial = request.getShortfall() == ReversalRequest.ShortfallEnum.PARTIAL;
        return routes.write(
                realm,
                new Purpose("reversal", request.getReason(), request.getNote()),
                command -> Reversals.post(command, transaction, mayBePartial));
    }
}
