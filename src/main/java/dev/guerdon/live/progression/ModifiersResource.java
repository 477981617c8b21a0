package dev.guerdon.live.progression;

import dev.guerdon.contract.api.ModifiersApi;
import dev.guerdon.contract.model.ModifierPage;
import dev.guerdon.contract.model.ModifierSettings;
import dev.guerdon.contract.model.RealmModifier;
import dev.guerdon.live.realm.Period;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.http.Page;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.MemoryBudget;
import dev.guerdon.rules.values.Boost;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.TreeSet;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A realm's boosts. */
@Blocking
public class ModifiersResource implements ModifiersApi {
    /** Roughly what the heap holds for a modifier of a thousand characters, until the answer is sent. */
    private static final long MODIFIER_BYTES = 60_000;

    private final RealmRoutes routes;
    private final MemoryBudget memory;

    ModifiersResource(RealmRoutes routes, MemoryBudget memory) {
        this.routes = routes;
        this.memory = memory;
    }

    @Override
    public Uni<RestResponse<RealmModifier>> putModifier(String realm, String id, ModifierSettings given) {
        Instant from = Period.moment(given.getFrom(), why -> Refusal.invalid("/from", Fault.Kind.BAD_FORMAT, why));
        Instant until = Period.moment(given.getUntil(), why -> Refusal.invalid("/until", Fault.Kind.BAD_FORMAT, why));
        Modifiers.Settings settings = new Modifiers.Settings(
                from,
                until,
                given.getCharacters() == null ? null : new TreeSet<>(given.getCharacters()),
                Boost.of(
                        percent("/xpPercent", given.getXpPercent()),
                        percent("/goldPercent", given.getGoldPercent()),
                        percent("/dropPercent", given.getDropPercent())));
        if (settings.endsBeforeItStarts()) {
            throw Refusal.invalid(
                    "/until", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("levels.endsBeforeStart", Phrase.label("from")));
        }
        return routes.write(realm, "modifier", command -> Modifiers.put(command, id, settings));
    }

    private static @Nullable BigDecimal percent(String pointer, @Nullable BigDecimal given) {
        List<Fault> faults = given == null ? List.of() : Boost.faultsOfPercent(pointer, given);
        if (!faults.isEmpty()) {
            throw Refusal.invalid(faults);
        }
        return given;
    }

    @Override
    public Uni<RestResponse<RealmModifier>> getModifier(String realm, String id) {
        return routes.read(realm, command -> Modifiers.get(command, id));
    }

    @Override
    public Uni<RestResponse<RealmModifier>> deleteModifier(String realm, String id) {
        return routes.write(realm, "modifier", command -> Modifiers.remove(command, id));
    }

    @Override
    public Uni<RestResponse<ModifierPage>> listModifiers(String realm, @Nullable String cursor, Integer limit) {
        memory.reserve(limit * MODIFIER_BYTES);
        return routes.read(realm, command -> {
            Page<RealmModifier> page =
                    Page.of(Modifiers.after(command, Page.textAfter(cursor), limit + 1), limit, RealmModifier::getId);
            return new ModifierPage(page.items()).nextCursor(page.nextCursor());
        });
    }
}
