// The rulesets that the caller may read, and their versions.
import { listAll, Question } from './api.js';

/** @type {Question<Api['RulesetSummary'][]>} */
const rulesets = new Question();
/** @type {Question<Api['RulesetVersion'][]>} */
const versions = new Question();

export const allRulesets = () => rulesets.load('all', () => listAll('rulesets')).answer ?? [];

/** Latest first. @param {string} name */
export const versionsOf = (name) =>
  (versions.load(name, () => listAll(`rulesets/${name}/versions`)).answer ?? [])
    .filter((version) => version.name === name)
    .sort((one, other) => other.version - one.version);

/** Every version of this ruleset, and the latest of each other one. @param {Api['RulesetVersion']} open */
export const refsBeside = (open) => [
  ...new Set([
    ...versionsOf(open.name).map((version) => version.ruleset),
    open.ruleset,
    ...allRulesets().map((ruleset) => ruleset.ruleset),
  ]),
];
