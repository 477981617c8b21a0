package dev.guerdon.limits;

import static dev.guerdon.testing.Shared.anyone;

import org.junit.jupiter.api.Test;

/** {@code HeavyRequestsIT} has the limits on kills and on the queue, and {@link WorkLimits} those on work. */
class SimulationLimitsIT {
    private static final String WORLD =
            "map: {width: %d, height: 256}, castle: {x: 1, y: 1}, flags: [{type: 'explore', position: {x: 15, y: 15}}], heroes: [{id: 'h', level: 1, position: {x: 1, y: 1}}]";

    @Test
    void levelsInAGrid() {
        Limit.holds(100, levels -> anyone().post("/v1/simulate/level-grid", """
                {scenario: {action: 'attack', actor: {level: 1, race: 'imp'}, target: {level: 1, race: 'imp'}},
                 actorLevels: {from: 1, to: 100}, targetLevels: {from: 1, to: %d}}""", levels), 400, "invalidRequest");
    }

    @Test
    void sidesOfASimulatedWorld() {
        Limit.holds(
                256,
                side -> anyone().post(
                                "/v1/simulate/kingdom", "{runs: 1, world: {%s, ticks: 5}}", WORLD.formatted(side)),
                400,
                "invalidRequest");
    }

    @Test
    void figuresInAReplay() {
        // With the hero and the flag, a hundred.
        String inns = Limit.numbered(98, "{id: 't#', kind: 'inn', position: {x: 9, y: 9}}");

        Limit.holds(
                100_000 / 100,
                ticks -> anyone().post(
                                "/v1/simulate/kingdom/replay",
                                "{ticksPerFrame: 1, world: {%s, things: [%s], ticks: %d}}",
                                WORLD.formatted(20),
                                inns,
                                ticks),
                422,
                "tooMuchWork");
    }
}
