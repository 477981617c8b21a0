package dev.guerdon.live.inventory;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Holdings;
import dev.guerdon.live.realm.CharacterEntity;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Needs;
import dev.guerdon.platform.database.Pipeline;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The inventories of several characters, locked together. The {@code read} methods are optional prefetches. Each makes
 * one query for all the characters, so that the number of queries does not grow with the party or batch.
 */
public final class Inventories {
    private final Command command;
    private final Map<String, Inventory> byId = new LinkedHashMap<>();

    private Inventories(Command command) {
        this.command = command;
    }

    public static Inventories lock(Command command, Collection<String> ids) {
        return of(command, command.characters(ids, true));
    }

    /** Of those characters that exist. Without a lock, they are only for working out what a command would do. */
    public static Inventories among(Command command, Collection<String> ids, boolean locked) {
        return of(command, command.charactersAmong(ids, locked));
    }

    private static Inventories of(Command command, List<CharacterEntity> characters) {
        Inventories opened = new Inventories(command);
        characters.forEach(character -> opened.byId.put(character.id, new Inventory(command, character)));
        return opened;
    }

    /** What {@link #lock} and {@link #readBalances} need. */
    public static void needBalances(Needs needs, Collection<String> ids) {
        needs.lock(CharacterEntity.class, ids).read(Holdings.of(Account.Kind.CHARACTER), ids);
    }

    public static void needBagSettings(Needs needs, Collection<String> ids) {
        needs.read(BagSettingsEntity.class, ids);
    }

    public static void needBags(Needs needs, Collection<String> ids, Stream<Asset> named) {
        needs.read(Holdings.of(Account.Kind.BAG), ids)
                .read(
                        EquipmentEntity.class,
                        named.filter(Asset::isEquipment).map(Asset::key).toList());
    }

    public boolean has(String id) {
        return byId.containsKey(id);
    }

    public Inventory of(String id) {
        return requireNonNull(byId.get(id), id);
    }

    public Collection<Inventory> all() {
        return byId.values();
    }

    public void readBalances() {
        command.holdings().read(Account.Kind.CHARACTER, byId.keySet());
    }

    /** Call it before using any of the bags, because it replaces their {@link Bag} objects. */
    public void readBagSettings() {
        Bag.readAll(command, byId.keySet()).forEach(bag -> of(bag.character()).bag = bag);
    }

    public void readRoomInBags(Collection<String> ids) {
        if (!command.hasExternalBag()) {
            command.holdings().read(Account.Kind.BAG, ids);
        }
    }

    public void readMailAndLootLists() {
        command.holdings().read(Account.Kind.MAIL, byId.keySet());
        command.holdings().read(Account.Kind.LOOT_LIST, byId.keySet());
    }

    public void readRoomInBagsAndLootLists(Collection<String> ofBags, Collection<String> ofLootLists) {
        Pipeline both = new Pipeline();
        command.reads().ask(both, Holdings.of(Account.Kind.BAG), command.hasExternalBag() ? List.of() : ofBags, "");
        command.reads().ask(both, Holdings.of(Account.Kind.LOOT_LIST), ofLootLists, "");
        both.run();
    }
}
