package dev.guerdon.live.realm;

import dev.guerdon.contract.api.AuditApi;
import dev.guerdon.contract.model.Audit;
import dev.guerdon.live.ledger.LedgerSums;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;

/** Audits a realm. */
@Blocking
public class AuditResource implements AuditApi {
    private final RealmRoutes routes;

    AuditResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<Audit>> auditRealm(String realm, Boolean full) {
        return routes.readAtLength(realm, command -> LedgerSums.audit(realm, full));
    }
}
