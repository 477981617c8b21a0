package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import dev.guerdon.access.CurrentCaller;
import dev.guerdon.access.KeyRecheck;
import dev.guerdon.contract.api.EventsApi;
import dev.guerdon.contract.model.EventPage;
import dev.guerdon.live.events.EventFeed;
import dev.guerdon.platform.http.Answers;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Serves a realm's event feed. */
@Blocking
public class EventsResource implements EventsApi {
    private final Commands commands;
    private final CurrentCaller caller;
    private final KeyRecheck keys;
    private final EventFeed feed;

    EventsResource(Commands commands, CurrentCaller caller, KeyRecheck keys, EventFeed feed) {
        this.keys = keys;
        this.caller = caller;
        this.commands = commands;
        this.feed = feed;
    }

    @Override
    public Uni<RestResponse<EventPage>> listEvents(String realm, @Nullable Long after, Integer wait, Integer limit) {
        // This only checks the caller. The feed may wait, so it reads in short transactions of its own.
        Caller reader = caller.get();
        commands.read(realm, reader, Command::realm);
        return feed.read(realm, after, limit, Duration.ofSeconds(wait))
                .invoke(() -> keys.requireStillValid(reader))
                .chain(Answers::ok);
    }
}
