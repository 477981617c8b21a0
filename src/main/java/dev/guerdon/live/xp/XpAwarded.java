package dev.guerdon.live.xp;

import static java.util.Objects.requireNonNull;

import dev.guerdon.contract.model.XpAction;
import dev.guerdon.contract.model.XpActor;
import dev.guerdon.contract.model.XpScenario;
import dev.guerdon.contract.model.XpTarget;
import dev.guerdon.live.events.Event;
import dev.guerdon.rules.xp.Scenario;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The event for an XP award. Its scenario can be sent to the simulator unchanged. The three target fields are null
 * unless the target is a stored character, and a percentage is null unless modifiers changed it.
 */
@RegisterForReflection
public record XpAwarded(
        String ruleset,
        String actor,
        long actorXp,
        long coinsTransferred,
        @Nullable String target,
        @Nullable Long targetXp,
        @Nullable Long targetXpDue,
        XpScenario scenario,
        @Nullable BigDecimal actorXpPercent,
        @Nullable BigDecimal targetXpPercent)
        implements Event.Settling {

    static XpAwarded of(String ruleset, Scenario scenario, AwardedAction.Paid paid) {
        AwardedAction.Side target = paid.target();
        return new XpAwarded(
                ruleset,
                paid.actor().character(),
                paid.actor().xpApplied(),
                paid.outcome().coinsTransferred(),
                target == null ? null : target.character(),
                target == null ? null : target.xpApplied(),
                target == null ? null : requireNonNull(paid.outcome().target()).amount(),
                view(scenario),
                scenario.actorBoost().changedXpPercent(),
                scenario.targetBoost().changedXpPercent());
    }

    /**
     * Sets {@code inert} or {@code dodged} to null where it does not apply, so that the JSON leaves it out instead of
     * showing the generated default of false.
     */
    private static XpScenario view(Scenario scenario) {
        Scenario.Actor actor = scenario.actor();
        XpActor shown =
                new XpActor(actor.level(), actor.race()).camp(actor.camp()).maxActionPoints(actor.maxActionPoints());
        XpScenario view = new XpScenario(XpAction.valueOf(scenario.action().name()), shown).plane(scenario.plane());
        if (scenario.target() instanceof Scenario.Living living) {
            XpTarget target =
                    new XpTarget().level(living.level()).race(living.race()).camp(living.camp());
            view.target(target.coins(living.coins())
                    .dodged(living.dodged())
                    .dies(living.dies())
                    .inert(null));
        } else if (scenario.target() instanceof Scenario.Inert object) {
            view.target(new XpTarget().inert(true).dies(object.destroyed()).dodged(null));
        }
        return view;
    }
}
