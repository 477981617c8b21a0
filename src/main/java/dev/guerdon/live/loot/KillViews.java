package dev.guerdon.live.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.AppliedModifier;
import dev.guerdon.contract.model.GoldShare;
import dev.guerdon.contract.model.Kill;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.views.AwardExplanations;
import java.util.List;
import java.util.Map;

/** A paid kill as the contract shows it. */
final class KillViews {
    private KillViews() {}

    static Kill of(InventoryViews views, Kills.Report report, Kills.Paid paid) {
        Command command = views.command();
        KillOutcome outcome = paid.outcome();
        boolean hasCurrencies = command.ruleset().hasOwnCurrencies();
        List<GoldShare> gold = paid.shares().present().stream()
                .map(member -> share(paid, member)
                        .currencies(hasCurrencies ? paid.shares().currenciesOf(member) : null))
                .toList();

        return new Kill(
                        paid.id(),
                        command.ruleset().ref(),
                        command.now(),
                        report.monster(),
                        report.killer(),
                        EnumNames.camelCase(paid.mode()),
                        Long.toString(outcome.seed()),
                        gold,
                        views.deliveries(paid.drops()))
                .currencies(hasCurrencies ? requireNonNullElse(outcome.currencies(), Map.of()) : null)
                .party(report.party())
                .level(outcome.level())
                .partySize(outcome.partySize())
                .modifiers(AwardExplanations.percents(outcome.boost()))
                .pity(outcome.pity())
                .awards(paid.awards().shown());
    }

    private static GoldShare share(Kills.Paid paid, String member) {
        long coins = paid.shares().coins().of(member);
        List<AppliedModifier> applied = paid.modifiers().shownFor(member);
        return new GoldShare(member, paid.modifiers().boostOf(member).coins(coins))
                .modifiers(applied)
                .amountBeforeModifiers(applied == null ? null : coins);
    }
}
