// The source game's attack rule, written for Zen.
import { readFileSync } from 'node:fs';
import { serve } from './serve.js';

/** @type {{rules: any, scenarios: object[]}} */
const { rules, scenarios } = JSON.parse(readFileSync(process.argv[2], 'utf8'));

/** The rules' tables are written into the expressions, so that Zen has only the scenario to read.
 * @param {string} input @param {Record<string, any>} table @param {string} field */
const lookUp = (input, table, field) =>
  `(${Object.entries(table)
    .map(([key, row]) => `${input} == '${key}' ? ${JSON.stringify(row[field])} : `)
    .join('')}null)`;

const homes = JSON.stringify(Object.values(rules.camps).map((camp) => camp.homePlane));
const expressions = {
  actorXp: `max([${rules.minimumGain}, round((${rules.sources.attack.actor} + target.level - actor.level)
    * max([1, actor.maxActionPoints + ${rules.referenceActionPoints} - ${lookUp('actor.race', rules.races, 'birthActionPoints')}])
    * ${lookUp('target.race', rules.races, 'xpValuePercent')} / 100
    * (actor.camp == target.camp ? ${rules.campDampingPercent / 100} : 1)
    * (plane in ${homes} and plane != ${lookUp('actor.camp', rules.camps, 'homePlane')} ? ${rules.enemyPlanePercent / 100} : 1)
    / actor.maxActionPoints)])`,
  targetXp: `max([${rules.minimumGain}, round((${rules.sources.attack.target} + actor.level - target.level)
    * (target.dodged ? 1 : ${rules.targetHitPercent / 100}))])`,
};

await serve(expressions, scenarios, (result) => `${result.actorXp}/${result.targetXp}`);
