package dev.guerdon.live.realm;

import dev.guerdon.access.PlayerTokens;
import dev.guerdon.contract.api.PlayerTokensApi;
import dev.guerdon.contract.model.PlayerToken;
import dev.guerdon.contract.model.PlayerTokenRequest;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import org.jboss.resteasy.reactive.RestResponse;

/** Makes tokens for players. */
@Blocking
public class PlayerTokensResource implements PlayerTokensApi {
    private final RealmRoutes routes;
    private final PlayerTokens tokens;

    PlayerTokensResource(RealmRoutes routes, PlayerTokens tokens) {
        this.routes = routes;
        this.tokens = tokens;
    }

    @Override
    public Uni<RestResponse<PlayerToken>> createPlayerToken(
            String realm, String character, PlayerTokenRequest request) {
        return routes.write(realm, "token", command -> {
            PlayerTokens.Issued issued = tokens.issue(
                    command.caller(), realm, Players.of(command, character), Duration.ofSeconds(request.getSeconds()));
            return new PlayerToken(issued.token(), issued.expiresAt());
        });
    }
}
