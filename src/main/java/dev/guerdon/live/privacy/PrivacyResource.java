package dev.guerdon.live.privacy;

import dev.guerdon.contract.api.PrivacyApi;
import dev.guerdon.contract.model.CharacterExport;
import dev.guerdon.contract.model.Erasure;
import dev.guerdon.contract.model.ErasureRequest;
import dev.guerdon.contract.model.LedgerEntry;
import dev.guerdon.live.inventory.Belongings;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.ledger.EntryFilter;
import dev.guerdon.live.ledger.History;
import dev.guerdon.live.loot.Involvement;
import dev.guerdon.live.progression.LevelLog;
import dev.guerdon.live.progression.Modifiers;
import dev.guerdon.live.progression.StoredPity;
import dev.guerdon.live.realm.CharactersResource;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.live.trade.PurchaseLog;
import dev.guerdon.platform.http.Page;
import dev.guerdon.platform.work.MemoryBudget;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Exports and erases characters. */
@Blocking
public class PrivacyResource implements PrivacyApi {
    private static final int ENTRIES_IN_A_PAGE = 20_000;

    private static final int FEW_ENTRIES = 1000;

    /** Roughly what the heap holds for one entry, until the answer is sent. */
    private static final long ENTRY_BYTES = 2000;

    private final RealmRoutes routes;
    private final MemoryBudget memory;

    PrivacyResource(RealmRoutes routes, MemoryBudget memory) {
        this.routes = routes;
        this.memory = memory;
    }

    @Override
    public Uni<RestResponse<CharacterExport>> exportCharacter(
            String realm, String character, @Nullable String cursor, @Nullable String acceptLanguage) {
        EntryFilter earlier = EntryFilter.ALL.before(Page.numberAfter(cursor, Long.MAX_VALUE));
        return routes.readAtLength(realm, command -> {
            Inventory inventory = Inventory.read(command, character);
            Belongings belongings = new Belongings(command, inventory);
            Involvement involvement = new Involvement(command, character);
            InventoryViews views = InventoryViews.of(command, acceptLanguage);
            Page<LedgerEntry> history =
                    Page.of(entries(realm, character, earlier), ENTRIES_IN_A_PAGE, LedgerEntry::getId);
            return new CharacterExport(
                            CharactersResource.view(command, inventory.character()),
                            views.balances(character),
                            inventory.bag().settings(),
                            views.stacks(inventory.bag().contents()),
                            views.stacks(belongings.lootList()),
                            views.stacks(belongings.mail()),
                            views.stacks(involvement.piecesAtTheForge()),
                            involvement.parties(),
                            involvement.votes(),
                            PurchaseLog.of(command, character),
                            history.items())
                    .pity(new StoredPity(command, character).aboveZero())
                    .highestLevels(LevelLog.of(command, List.of(character)).entrySet().stream()
                            .collect(Collectors.toMap(row -> row.getKey().track(), Map.Entry::getValue)))
                    .modifiers(Modifiers.naming(command, character))
                    .nextCursor(history.nextCursor());
        });
    }

    /** Most histories are short, and need no memory set aside. */
    private List<LedgerEntry> entries(String realm, String character, EntryFilter filter) {
        List<LedgerEntry> few = History.ofCharacter(realm, character, filter, FEW_ENTRIES);
        if (few.size() < FEW_ENTRIES) {
            return few;
        }
        memory.reserve(ENTRIES_IN_A_PAGE * ENTRY_BYTES);
        return History.ofCharacter(realm, character, filter, ENTRIES_IN_A_PAGE + 1);
    }

    @Override
    public Uni<RestResponse<Erasure>> eraseCharacter(String realm, String character, ErasureRequest request) {
        return routes.write(
                realm,
                new Purpose("erasure", request.getReason(), null, Purpose.Kind.ALONE),
                command -> new Erasure(Erasures.erase(command, character)));
    }
}
