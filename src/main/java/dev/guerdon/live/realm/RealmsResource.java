package dev.guerdon.live.realm;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.api.RealmsApi;
import dev.guerdon.contract.model.Realm;
import dev.guerdon.contract.model.RealmPage;
import dev.guerdon.contract.model.RealmSettings;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.Page;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Creates and reads realms. */
@Blocking
public class RealmsResource implements RealmsApi {
    private final RealmRoutes routes;
    private final Realms realms;
    private final CurrentCaller caller;

    RealmsResource(RealmRoutes routes, Realms realms, CurrentCaller caller) {
        this.routes = routes;
        this.realms = realms;
        this.caller = caller;
    }

    @Override
    public Uni<RestResponse<Realm>> putRealm(String id, RealmSettings settings) {
        return Answers.ok(realms.put(caller.get(), id, settings));
    }

    @Override
    public Uni<RestResponse<Realm>> getRealm(String id) {
        return routes.read(id, command -> realms.view(command.realm));
    }

    @Override
    public Uni<RestResponse<RealmPage>> listRealms(@Nullable String cursor, Integer limit) {
        Page<Realm> page =
                Page.of(realms.usableBy(caller.get(), Page.textAfter(cursor), limit + 1), limit, Realm::getId);
        return Answers.ok(new RealmPage(page.items()).nextCursor(page.nextCursor()));
    }
}
