package dev.guerdon.live.trade;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.inventory.Arrivals;
import dev.guerdon.live.inventory.Bag;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.inventory.KnownKeys;
import dev.guerdon.live.inventory.NewItems;
import dev.guerdon.live.inventory.OtherHolder;
import dev.guerdon.live.inventory.Stack;
import dev.guerdon.live.inventory.StoredItems;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.progression.LevelLog;
import dev.guerdon.live.progression.StoredPity;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Needs;
import dev.guerdon.live.realm.Standing;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Phrase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies the steps of one transaction: each in order, then the room in the bags, and then the tables' draws. Whatever
 * can refuse the transaction comes before any luck, so that a caller cannot draw again by being refused.
 */
final class Steps {
    private static final int MAX_CHARACTERS = 200;
    static final Account TABLES = Account.Kind.SOURCE.of("tables");

    /** Where things come from and go to when a step has no {@code from} or no {@code to}. */
    record Terms(Cause cause, Account source, Account sourceOfDraws, Account sink, boolean mailsOverflow) {
        static Terms plain(Command command, boolean mailsOverflow) {
            return new Terms(
                    command.cause(),
                    Account.Kind.SOURCE.of("grants"),
                    TABLES,
                    Account.Kind.SINK.of("consumed"),
                    mailsOverflow);
        }
    }

    /** What one step has moved so far. */
    static final class Moved {
        final Step step;
        final List<Stack> items = new ArrayList<>();
        final List<Arrivals.Arrival> mailed = new ArrayList<>();
        Bundle balances;

        @Nullable
        Long seed;

        /** What its draws depended on, if anything. */
        @Nullable
        Integer level;

        @Nullable
        Map<String, Long> pity;

        Moved(Step step) {
            this.step = step;
            this.balances = step.bundle().balances();
        }
    }

    record Done(List<Moved> steps, Inventories inventories) {
        List<OtherHolder> otherHolders() {
            return inventories.all().stream()
                    .flatMap(inventory -> inventory.otherHolders().stream())
                    .toList();
        }
    }

    private final Command command;
    private final Terms terms;
    private final Inventories inventories;
    private final List<Moved> moved;
    private final Set<String> toldFreeSlots = new HashSet<>();
    private long piecesMade;
    private long mostDrops;

    private Steps(Command command, Terms terms, Inventories inventories, List<Step> steps) {
        this.command = command;
        this.terms = terms;
        this.inventories = inventories;
        this.moved = steps.stream().map(Moved::new).toList();
    }

    /** What {@link #apply} and the levels that it reaches will need. */
    static Needs needs(List<Step> steps) {
        Needs needs = new Needs();
        Set<String> everyone = characters(steps, step -> true);
        if (everyone.size() > MAX_CHARACTERS) {
            return needs;
        }
        Inventories.needBalances(needs, everyone);
        Set<String> withItems = characters(steps, Step::hasItems);
        if (!withItems.isEmpty()) {
            Inventories.needBagSettings(needs, everyone);
            Inventories.needBags(needs, withItems, assets(steps));
        }
        StoredPity.need(needs, characters(steps, step -> step.draws() != null));
        if (assets(steps).anyMatch(asset -> asset.trackKey() != null)) {
            LevelLog.need(needs, everyone);
        }
        return needs;
    }

    private static Set<String> characters(List<Step> steps, Predicate<Step> chosen) {
        return steps.stream().filter(chosen).flatMap(Step::characters).collect(Collectors.toSet());
    }

    private static Stream<Asset> assets(List<Step> steps) {
        return steps.stream().flatMap(step -> step.bundle().lines().stream()).map(Bundle.Line::asset);
    }

    static Done apply(Command command, Terms terms, List<Step> steps) {
        List<Fault> faults =
                steps.stream().flatMap(step -> step.faults().stream()).toList();
        if (!faults.isEmpty()) {
            throw Refusal.againstRules(faults);
        }
        steps.stream()
                .filter(step -> step.from() == null)
                .forEach(step -> within(step, () -> KnownKeys.require(command, step.bundle())));
        return applyLocked(command, terms, lock(command, steps), steps);
    }

    /** For steps that are known to be well formed, and whose characters are locked. */
    static Done applyLocked(Command command, Terms terms, Inventories inventories, List<Step> steps) {
        inventories.readBalances();
        Set<String> withItems = characters(steps, Step::hasItems);
        if (!withItems.isEmpty()) {
            inventories.readBagSettings();
            inventories.readRoomInBags(withItems);
            StoredItems.lockIfExternal(command, assets(steps));
        }
        return applyToBagsAsTheyAre(command, terms, inventories, steps);
    }

    /** For a command that may have used the bags already, so they must not be read again. */
    static Done applyToBagsAsTheyAre(Command command, Terms terms, Inventories inventories, List<Step> steps) {
        Steps applying = new Steps(command, terms, inventories, steps);
        applying.eachStep(applying::move);
        applying.pack(terms.mailsOverflow());
        MovementLimit.require(command);
        applying.eachStep(applying::draw);
        applying.pack(true);
        return new Done(applying.moved, inventories);
    }

    private static Inventories lock(Command command, List<Step> steps) {
        Set<String> ids = characters(steps, step -> true);
        if (ids.size() > MAX_CHARACTERS) {
            throw Refusal.invalid(
                    "/steps", Fault.Kind.OUT_OF_BOUNDS, Phrase.of("trade.tooManyCharacters", MAX_CHARACTERS));
        }
        Inventories locked = Inventories.among(command, ids, true);
        for (Step step : steps) {
            step.characters().filter(id -> !locked.has(id)).findFirst().ifPresent(missing -> {
                throw command.noCharacter(missing).at(step.pointer());
            });
        }
        return locked;
    }

    private void eachStep(IntConsumer action) {
        IntStream.range(0, moved.size()).forEach(index -> within(moved.get(index).step, () -> action.accept(index)));
    }

    private static void within(Step step, Runnable work) {
        try {
            work.run();
        } catch (Refusal refusal) {
            throw refusal.at(step.pointer());
        }
    }

    private void move(int index) {
        Moved result = moved.get(index);
        Step step = result.step;
        if (step.from() == null) {
            bringIn(index, inventories.of(requireNonNull(step.to())));
            return;
        }
        Inventory giver = inventories.of(step.from());
        Bundle items = step.bundle().items();
        if (step.to() == null) {
            giver.spend(terms.cause(), terms.sink(), step.bundle());
        } else {
            Inventory taker = inventories.of(step.to());
            giver.giveUnpacked(terms.cause(), taker, step.bundle().balances(), index);
            tellFreeSlots(step, taker, !items.lines().isEmpty());
            giver.giveUnpacked(terms.cause(), taker, items, index);
        }
        result.items.addAll(StoredItems.describe(
                command,
                items.lines().stream()
                        .map(line -> Map.entry(line.asset().key(), line.quantity()))
                        .toList()));
    }

    private void bringIn(int index, Inventory taker) {
        Moved result = moved.get(index);
        Step step = result.step;
        taker.receive(terms.cause(), terms.source(), step.bundle());
        tellFreeSlots(step, taker, !step.create().isEmpty());
        result.items.addAll(NewItems.create(command, step.create(), piecesMade));
        piecesMade += result.items.stream()
                .filter(stack -> stack.asset().isEquipment())
                .count();
        taker.receiveUnpacked(terms.cause(), terms.source(), Bundle.of(result.items), index);
        if (step.draws() != null) {
            requireDrawable(step.draws());
        }
    }

    /** One step's count serves for the later steps too. Without any, all that a table gives is mailed. */
    private void tellFreeSlots(Step step, Inventory taker, boolean needed) {
        String character = taker.character().id;
        if (step.hasItems() && (step.freeSlots() != null || (needed && !toldFreeSlots.contains(character)))) {
            taker.bag().tellFreeSlots(step.freeSlots());
            toldFreeSlots.add(character);
        }
    }

    private void requireDrawable(Step.Draws draws) {
        DropTables tables = command.ruleset().dropTables();
        Set<String> known = tables.rules().tables().keySet();
        if (!known.contains(draws.table())) {
            throw Refusal.unknown("/table", KeyKind.TABLE, draws.table(), known);
        }
        mostDrops += draws.times() * tables.mostDrops(draws.table());
        if (mostDrops > DropTables.MAX_DROPS) {
            throw new Refusal(ErrorCode.TOO_MUCH_WORK, Phrase.of("trade.tooManyDrops", DropTables.MAX_DROPS));
        }
    }

    private void draw(int index) {
        Moved result = moved.get(index);
        Step.Draws draws = result.step.draws();
        if (draws == null) {
            return;
        }
        Inventory taker = inventories.of(requireNonNull(result.step.to()));
        long seed = command.entropy().seed();
        int level = Standing.levelOf(command, taker.character());
        Encounter chest = command.ruleset().dropTables().ofTable(draws.table(), Circumstances.aloneAt(level));
        StoredPity.Drawn<List<Spoils>> drawn = new StoredPity(command, taker.character().id)
                .draw(
                        chest,
                        counts -> IntStream.range(0, draws.times())
                                .mapToObj(i -> chest.spoils(new KillLuck(seed + i, SeededLuck::new), counts))
                                .toList());
        result.seed = seed;
        result.level = chest.hasScales() ? level : null;
        result.pity = drawn.countsBefore().isEmpty() ? null : drawn.countsBefore();
        for (Spoils spoils : drawn.result()) {
            Bundle balances = Bundle.of(Asset.GOLD, spoils.gold()).withCurrencies(spoils.currencies());
            List<Stack> stacks = spoils.drops().stream()
                    .map(drop -> NewItems.create(command, drop.item(), drop.quantity()))
                    .toList();
            taker.receiveUnpacked(terms.cause(), terms.sourceOfDraws(), balances.plus(Bundle.of(stacks)), index);
            result.balances = result.balances.plus(balances);
            result.items.addAll(stacks);
        }
    }

    private void pack(boolean mailsOverflow) {
        for (Inventory inventory : inventories.all()) {
            for (Arrivals.Arrival excess : inventory.pack()) {
                Moved result = moved.get(excess.part());
                if (!mailsOverflow) {
                    throw Bag.full(inventory.character().id).at(result.step.pointer());
                }
                inventory.mailFromBag(terms.cause(), excess);
                result.mailed.add(excess);
            }
        }
    }
}
