import { createInterface } from 'node:readline';
import { ZenEngine } from '@gorules/zen-engine';

/**
 * Answers each line of standard input: "answers" with the result of every scenario, and a number of seconds with Zen's speed.
 * @param {Record<string, string>} expressions @param {object[]} scenarios @param {(result: any) => string} shown
 */
export async function serve(expressions, scenarios, shown) {
  const decision = new ZenEngine().createDecision({
    nodes: [
      { id: 'in', name: 'in', type: 'inputNode' },
      {
        id: 'rule',
        name: 'rule',
        type: 'expressionNode',
        content: { expressions: Object.entries(expressions).map(([key, value]) => ({ id: key, key, value })) },
      },
      { id: 'out', name: 'out', type: 'outputNode' },
    ],
    edges: [
      { id: 'a', sourceId: 'in', targetId: 'rule' },
      { id: 'b', sourceId: 'rule', targetId: 'out' },
    ],
  });

  /** Evaluations a second. @param {number} seconds @param {number} inFlight */
  async function speed(seconds, inFlight) {
    const start = performance.now();
    let done = 0;
    const evaluateUntilTime = async () => {
      while (performance.now() - start < seconds * 1000) await decision.evaluate(scenarios[done++ % scenarios.length]);
    };
    await Promise.all(Array.from({ length: inFlight }, evaluateUntilTime));
    return (1000 * done) / (performance.now() - start);
  }

  for await (const line of createInterface({ input: process.stdin })) {
    if (line === 'answers') {
      const answers = await Promise.all(scenarios.map((scenario) => decision.evaluate(scenario)));
      console.log(answers.map(({ result }) => shown(result)).join(' '));
    } else {
      // Zen evaluates on threads of its own, so it gets the better of one at a time and many at once.
      console.log(Math.max(await speed(Number(line), 1), await speed(Number(line), 256)));
    }
  }
}
