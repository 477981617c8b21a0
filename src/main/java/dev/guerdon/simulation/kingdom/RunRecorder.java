package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.BountySettlement;
import dev.guerdon.contract.model.BountyType;
import dev.guerdon.contract.model.FlagRefusal;
import dev.guerdon.contract.model.HeroDecision;
import dev.guerdon.contract.model.KingdomReplay;
import dev.guerdon.contract.model.ReplayFigure;
import dev.guerdon.contract.model.ReplayFlag;
import dev.guerdon.contract.model.ReplayFrame;
import dev.guerdon.contract.model.SimulatedWorld;
import dev.guerdon.contract.model.WarningZone;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.Decision;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.Orders;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.bounty.Thing;
import dev.guerdon.rules.bounty.TileSet;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Ruleset;
import dev.guerdon.views.TileMaps;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Records one run, frame by frame. */
final class RunRecorder {
    private static final int MAX_FIGURES = 100_000;

    /** The heap bytes for one hero, thing or flag in one frame, roughly, with its share of the decisions. */
    private static final int FIGURE_BYTES = 400;

    private final RunSetup setup;
    private final KingdomRun run;
    private final SortedMap<String, Decision> decisions = new TreeMap<>();
    private int settlementsTold;
    private int refusalsTold;
    private TileSet explored;

    private RunRecorder(RunSetup setup, KingdomRun run) {
        this.setup = setup;
        this.run = run;
        this.explored = TileSet.none(
                setup.world().explored.width(), setup.world().explored.height());
    }

    /** Estimates the heap that a replay needs, and refuses one that would be too large. */
    static long bytesFor(World world, int ticksPerFrame) {
        long figuresOverAllTicks = (long) world.ticks
                * (world.heroes.size()
                        + world.things.size()
                        + world.given.getFlags().size());
        long least = (figuresOverAllTicks + MAX_FIGURES - 1) / MAX_FIGURES;
        if (ticksPerFrame < least) {
            throw Refusal.of(
                    ErrorCode.TOO_MUCH_WORK,
                    Phrase.of("simulation.askForFewerFrames"),
                    "/ticksPerFrame",
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("simulation.atLeastForWorld", least));
        }
        return FIGURE_BYTES * figuresOverAllTicks / ticksPerFrame;
    }

    static KingdomReplay replay(RunSetup setup, long seed, long number, int ticksPerFrame) {
        KingdomRun run = new KingdomRun(setup, seed, number);
        RunRecorder recorder = new RunRecorder(setup, run);
        SimulatedWorld world = RecordJson.convert(setup.world().given, SimulatedWorld.class)
                .map(TileMaps.of(run.kingdom()))
                .treasury(setup.treasury())
                .ticks(setup.world().ticks);
        List<ReplayFrame> frames = new ArrayList<>(List.of(recorder.frame()));
        while (!run.isOver()) {
            run.advance().forEach(decision -> recorder.decisions.put(decision.hero(), decision));
            if (run.game().tick() % ticksPerFrame == 0 || run.isOver()) {
                frames.add(recorder.frame());
            }
        }
        Ruleset ruleset = setup.ruleset();
        return new KingdomReplay(
                ruleset.ref(),
                ruleset.draft(),
                Long.toString(seed),
                number,
                ruleset.bounties().ticksPerSecond(),
                world,
                frames);
    }

    private ReplayFrame frame() {
        Kingdom kingdom = run.kingdom();
        ReplayFrame frame = new ReplayFrame(
                kingdom.state().tick(),
                kingdom.treasury(),
                run.game().heroes().stream()
                        .filter(Combatant::isPresent)
                        .map(this::hero)
                        .toList(),
                run.game().nonHeroes().stream()
                        .filter(Combatant::isPresent)
                        .map(RunRecorder::figure)
                        .toList(),
                kingdom.state().bounties().stream().map(this::flag).toList(),
                RecordJson.convertAll(
                        Orders.of(kingdom, setup.ruleset().bounties()).warningZones(), WarningZone.class),
                kingdom.explored().tilesAddedSince(explored).boxed().toList(),
                decisions.values().stream()
                        .map(decision ->
                                RecordJson.convert(decision, HeroDecision.class).bounty(run.flagId(decision.bounty())))
                        .toList(),
                run.settlements().stream()
                        .skip(settlementsTold)
                        .map(settlement -> RecordJson.convert(settlement, BountySettlement.class)
                                .bounty(run.flagId(settlement.bounty())))
                        .toList());
        explored = kingdom.explored();
        decisions.clear();
        settlementsTold = run.settlements().size();
        List<FlagRefusal> refusals = run.refusalsAfter(refusalsTold);
        refusalsTold += refusals == null ? 0 : refusals.size();
        return frame.refusals(refusals);
    }

    private static ReplayFigure figure(Combatant figure) {
        return new ReplayFigure(figure.id, World.tile(figure.position()), Math.ceil(figure.healthPercent()));
    }

    private ReplayFigure hero(Adventurer hero) {
        Orders.Order order = run.game().orderOf(hero.id);
        return figure(hero).potions(hero.potions()).order(order == null ? null : EnumNames.camelCase(order.type()));
    }

    private ReplayFlag flag(Bounty bounty) {
        Point position = run.kingdom().state().things().stream()
                .filter(thing -> thing.id().equals(bounty.target()))
                .map(Thing::position)
                .findAny()
                .orElse(bounty.position());
        Bounty.Muster muster = bounty.muster();
        return new ReplayFlag(
                        run.flagId(bounty.id()),
                        BountyType.valueOf(bounty.type().name()),
                        World.tile(position),
                        bounty.reward(),
                        bounty.holders(),
                        (long) bounty.progress().ticks())
                .rally(muster == null || muster.departed() ? null : World.tile(muster.rally()));
    }
}
