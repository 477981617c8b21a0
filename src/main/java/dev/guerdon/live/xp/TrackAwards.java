package dev.guerdon.live.xp;

import dev.guerdon.contract.model.AwardPayment;
import dev.guerdon.contract.model.AwardRequest;
import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Inventories;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.progression.ActiveModifiers;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Standing;
import dev.guerdon.live.trade.LevelUps;
import dev.guerdon.rules.formula.Work;
import dev.guerdon.rules.loot.Prey;
import dev.guerdon.rules.progression.Award;
import dev.guerdon.rules.progression.Track;
import dev.guerdon.rules.values.Fraction;
import dev.guerdon.views.AwardExplanations;
import dev.guerdon.views.AwardRequests;
import java.util.List;
import java.util.Map;

/** Pays one of the progression section's awards to one character. */
final class TrackAwards {
    private static final Account EXPERIENCE = Account.Kind.SOURCE.of("experience");

    private TrackAwards() {}

    static AwardPayment pay(InventoryViews views, String character, AwardRequest request) {
        Command command = views.command();
        Award award = AwardRequests.award(command.ruleset(), request.getAward());
        Prey monster = AwardRequests.monsterOf(command.ruleset(), award, request.getMonster());
        Map<String, Fraction> inputs = AwardRequests.inputs(award, request.getInputs());
        Inventories inventories = Inventories.lock(command, List.of(character));
        ActiveModifiers modifiers = ActiveModifiers.of(command, List.of(character));
        Standing standing = new Standing(command, character);
        Track track = award.track();
        Award.Occasion occasion = Award.Occasion.at(standing.level(track), 1, monster, modifiers.boostOf(character))
                .withInputs(inputs);
        Award.Result result = award.calculate(occasion, new Work(Work.OF_ONE_PAYMENT));

        inventories
                .of(character)
                .receive(
                        command.cause().about(award.key()),
                        EXPERIENCE,
                        Bundle.of(Asset.track(track.key()), result.amount()));
        command.emit(new AwardPaid(
                command.ruleset().ref(),
                character,
                award.key(),
                track.key(),
                result.amount(),
                occasion.level(),
                request.getMonster(),
                request.getInputs(),
                occasion.boost().changedXpPercent()));
        return new AwardPayment(
                        command.ruleset().ref(),
                        character,
                        award.key(),
                        track.key(),
                        result.amount(),
                        standing.xp(track),
                        standing.level(track),
                        AwardExplanations.steps(result),
                        AwardExplanations.text(result, views.reader().ofSentences()))
                .modifiers(modifiers.shownFor(character))
                .levelsReached(new LevelUps(views, inventories).settle());
    }
}
