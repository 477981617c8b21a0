package dev.guerdon.live.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.ReachedLevel;
import dev.guerdon.live.events.Event;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.inventory.Inventory;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.progression.ActiveModifiers;
import dev.guerdon.live.progression.StoredPity;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Fingerprints;
import dev.guerdon.live.realm.Needs;
import dev.guerdon.live.realm.Standing;
import dev.guerdon.live.trade.LevelUps;
import dev.guerdon.platform.SeededLuck;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.Circumstances;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.Encounter;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.loot.Spoils;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.rules.values.Luck;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.views.AwardRequests;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Pays kills. */
public final class Kills {

    private static final Account MONSTERS = Account.Kind.SOURCE.of("monsters");

    /** {@code id} is null unless the game named the kill. */
    record Report(
            @Nullable String id,
            String monster,
            String killer,
            @Nullable String party,
            List<String> near,
            @Nullable Long gold,
            SortedMap<String, Long> currencies,
            Map<String, Integer> freeSlots) {
        /** The killer comes first. */
        Set<String> present() {
            Set<String> present = new LinkedHashSet<>(List.of(killer));
            present.addAll(near);
            return present;
        }

        @Nullable
        String storedParty() {
            return PartyTurns.REALM_WIDE.equals(party) ? null : party;
        }

        /**
         * A hash that recognises a second report of the same kill. It omits free slots, which may have changed since.
         */
        String fingerprint() {
            return DigestUtils.sha256Hex(String.join(
                            "\n",
                            monster,
                            killer,
                            requireNonNullElse(party, ""),
                            Objects.toString(gold, ""),
                            String.join("\n", new TreeSet<>(near)))
                    + (currencies.isEmpty() ? "" : "\t" + currencies));
        }
    }

    record Paid(
            String id,
            PartyTurns.Mode mode,
            Sharing.Shares shares,
            List<Delivered> drops,
            KillOutcome outcome,
            Inventories members,
            ActiveModifiers modifiers,
            KillAwards awards) {}

    @RegisterForReflection
    public record KillPaid(String kill, String monster, String killer, boolean goldFixed) implements Event.Settling {}

    private Kills() {}

    /** A lock on the id makes concurrent reports of one kill run one after the other. */
    static Needs needs(String realm, Report report) {
        Needs needs = new Needs();
        if (report.id() != null) {
            needs.lock("kill\n" + realm + "\n" + report.id()).read(KillEntity.class, List.of(report.id()));
        }
        if (report.storedParty() != null) {
            needs.lock(PartyEntity.class, List.of(report.storedParty()));
        }
        Inventories.needBagSettings(needs, report.present());
        StoredPity.need(needs, List.of(report.killer()));
        return LevelUps.needsOfEarning(needs, report.present());
    }

    /**
     * Pays the kill, and stores its answer. If a kill with the same id has been paid, its
     * stored answer is returned instead. The command must have stated these {@link #needs}.
     */
    static String payOnce(Command command, Report report, InventoryViews views) {
        if (report.id() != null) {

            KillEntity earlier = command.find(KillEntity.class, report.id()).orElse(null);
            if (earlier != null) {
                return repeat(command, report, earlier);
            }
        }
        Paid paid = pay(command, requireNonNullElse(report.id(), command.id()), report);
        List<ReachedLevel> levels = new LevelUps(views, paid.members()).settle();
        String answer = RecordJson.write(KillViews.of(views, report, paid).levelsReached(levels));
        String fingerprint = report.id() == null ? null : report.fingerprint();
        command.add(new KillEntity(command, paid.id(), fingerprint, answer, paid.outcome()));
        if (report.id() != null) {
            command.keepsItsAnswer();
        }
        return answer;
    }

    private static String repeat(Command command, Report report, KillEntity earlier) {
        if (!Fingerprints.match(earlier.fingerprint, report.fingerprint())) {
            throw new Refusal(ErrorCode.KILL_ALREADY_PAID, Phrase.of("items.killPaidOtherwise", earlier.id));
        }
        command.markAsRepeat(earlier.transaction);
        return earlier.answer()
                .orElseThrow(() -> new Refusal(
                        ErrorCode.KILL_ALREADY_PAID, Phrase.of("items.killPaidLongAgo", earlier.id, earlier.at)));
    }

    public static String answer(Command command, String killId) {
        KillEntity kill = command.find(KillEntity.class, killId)
                .orElseThrow(() -> new Refusal(ErrorCode.KILL_NOT_FOUND, Phrase.of("items.killNotFound", killId)));
        return kill.answer()
                .orElseThrow(() ->
                        new Refusal(ErrorCode.KILL_NOT_FOUND, Phrase.of("items.killPaidLongAgo", killId, kill.at)));
    }

    private static Paid pay(Command command, String id, Report report) {
        DropTables tables = command.ruleset().dropTables();
        Prey monster = AwardRequests.monster(command.ruleset(), "/monster", report.monster());
        requireCurrencies(tables.rules(), report.currencies().keySet());
        Set<String> present = report.present();
        KillLuck luck = new KillLuck(command.entropy().seed(), SeededLuck::new);
        Luck sharingLuck = luck.forSharing();
        PartyEntity kept = report.storedParty() == null ? null : Parties.lock(command, report.storedParty());
        PartyTurns party = kept != null
                ? kept.turns()
                : report.party() == null
                        ? PartyTurns.of(List.of(report.killer()), PartyTurns.Mode.INDIVIDUAL)
                        : Sharing.realmWide(present, sharingLuck);
        requireMembers(report, party);
        Inventories members = Inventories.lock(command, present);

        ActiveModifiers modifiers = ActiveModifiers.of(command, present);
        KillAwards awards = new KillAwards(command, members, modifiers, monster);
        Circumstances circumstances = new Circumstances(
                Standing.levelOf(command, members.of(report.killer()).character()),
                present.size(),
                modifiers.boostOf(report.killer()));
        Encounter encounter = tables.ofMonster(report.monster(), circumstances);
        StoredPity.Drawn<Spoils> drawn = new StoredPity(command, report.killer())
                .draw(
                        encounter,
                        counts -> encounter.spoils(luck, counts).withFixed(report.gold(), report.currencies()));
        Spoils spoils = drawn.result();
        Sharing.Shares shares = Sharing.among(party, report.killer(), present, spoils, sharingLuck);

        command.emit(new KillPaid(id, report.monster(), report.killer(), report.gold() != null));
        Cause cause = command.cause().about(id);
        shares.gold()
                .forEach((member, coins) -> members.of(member)
                        .receive(
                                cause,
                                MONSTERS,
                                Bundle.of(Asset.GOLD, modifiers.boostOf(member).coins(coins))
                                        .withCurrencies(shares.currenciesOf(member))));
        awards.pay(cause);
        // Free slots are checked even if nothing dropped, so that no refusal depends on luck.
        if (!spoils.drops().isEmpty()
                || command.hasExternalBag()
                || !report.freeSlots().isEmpty()) {
            tellFreeSlots(members, report.freeSlots());
        }
        List<Delivered> delivered =
                new DropDelivery(command, MONSTERS, id, members).deliver(shares.drops(), shares.present());
        if (kept != null) {
            kept.keep(shares.partyAfter());
        }
        return new Paid(
                id,
                party.mode(),
                shares,
                delivered,
                KillOutcome.of(report, luck.seed(), circumstances, drawn, awards.recorded()),
                members,
                modifiers,
                awards);
    }

    private static void requireCurrencies(LootRules rules, Set<String> given) {
        Set<String> known = rules.currencies().keySet();
        for (String key : given) {
            if (!known.contains(key)) {
                throw Refusal.unknown(Fault.child("/currencies", key), KeyKind.CURRENCY, key, known);
            }
        }
    }

    private static void requireMembers(Report report, PartyTurns party) {
        Phrase why =
                report.party() == null ? Phrase.of("items.notKiller") : Phrase.of("items.notInParty", report.party());
        List<Fault> faults = new ArrayList<>();
        if (!party.members().contains(report.killer())) {
            faults.add(new Fault("/killer", Fault.Kind.NOT_ALLOWED, why));
        }
        for (int i = 0; i < report.near().size(); i++) {
            if (!party.members().contains(report.near().get(i))) {
                faults.add(new Fault("/near/" + i, Fault.Kind.NOT_ALLOWED, why));
            }
        }
        if (!faults.isEmpty()) {
            throw Refusal.againstRules(faults);
        }
    }

    private static void tellFreeSlots(Inventories members, Map<String, Integer> freeSlots) {
        members.readBagSettings();
        for (Inventory member : members.all()) {
            String id = member.character().id;
            member.bag()
                    .tellFreeSlots(
                            freeSlots.get(id),
                            Fault.child("/freeSlots", id),
                            member.bag().autoPickup().enabled());
        }
    }
}
