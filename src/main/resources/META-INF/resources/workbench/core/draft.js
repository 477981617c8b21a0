// The ruleset that every page works on: a published version, and the user's changes to it as a merge patch.
import { address, addressed } from './address.js';
import { call, Question } from './api.js';
import { isObject, patchBetween, patched, pathOf, same } from './documents.js';
import { recall, remember } from './storage.js';

const MAX_SAVED = 20;

/** @typedef {{id: string, ruleset: string, overrides: object, at: string}} SavedDraft */

/** @type {Question<Api['RulesetVersion']>} */
export const version = new Question();
/** @type {Question<Api['Validation'] & {choice: Choice}>} */
const validation = new Question();
/** @type {Choice | undefined} */
let lastValid;

/** @returns {string} */
const chosenRef = () => (typeof addressed('ruleset') === 'string' ? addressed('ruleset') : 'default');

/** @returns {Record<string, any> | undefined} */
export const overrides = () => (isObject(addressed('overrides')) ? addressed('overrides') : undefined);

/** @returns {SavedDraft[]} Latest first. */
export const savedDrafts = () => recall('localStorage', 'drafts') ?? [];

/** @param {SavedDraft} saved */
export const isOpen = (saved) => saved.ruleset === chosenRef() && same(saved.overrides, overrides());

/** @param {SavedDraft} saved */
export const forget = (saved) =>
  remember(
    'localStorage',
    'drafts',
    savedDrafts().filter(({ id }) => id !== saved.id),
  );

/** A plain visit goes on with the latest draft. A link says for itself what it shows. */
export function resumeLatestDraft() {
  const [latest] = savedDrafts();
  if (latest && !location.hash) open(latest.ruleset, latest.overrides);
}

/** The draft that was open stays saved. @param {string} ruleset @param {object} [changes] */
export const open = (ruleset, changes) => address({ ruleset, overrides: changes });

/** Takes the place of the open draft, and of no other: one that came by a link is saved beside the user's own. @param {string} ruleset @param {object} [changes] */
export function replaceDraft(ruleset, changes) {
  const others = savedDrafts().filter((saved) => !isOpen(saved));
  const saved = changes
    ? [{ id: String(Math.random()), ruleset, overrides: changes, at: new Date().toISOString() }]
    : [];
  remember('localStorage', 'drafts', [...saved, ...others].slice(0, MAX_SAVED));
  open(ruleset, changes);
}

/** What the pages need of the open ruleset, once it has loaded. */
export function workspace() {
  const ref = chosenRef();
  const published = version.ask(`rulesets/${encodeURIComponent(ref)}`).answer;
  if (!published || (version.pending && published.ruleset !== ref && published.name !== ref)) return undefined;
  const draft = { ruleset: published.ruleset, overrides: overrides() };
  const checked = draft.overrides && validate(draft);
  if (!draft.overrides || lastValid?.ruleset !== draft.ruleset) lastValid = { ruleset: draft.ruleset };
  if (checked?.valid && checked.choice.ruleset === draft.ruleset) lastValid = checked.choice;
  const edited = patched(published.rules, draft.overrides ?? {});
  return {
    published,
    draft,
    checked,
    /** Whether `checked` is about the draft as it now stands. */
    settled: !draft.overrides || same(checked?.choice, draft),
    checkFailure: draft.overrides && validation.failure,
    /** As typed, faults and all. */
    edited,
    /** The last valid draft, which is what results are worked out from. */
    choice: /** @type {Choice} */ (lastValid),
    rules: /** @type {Api['Rules']} */ (patched(published.rules, lastValid.overrides ?? {})),
    faults: (checked?.errors ?? []).map((fault) => ({
      ...fault,
      path: pathOf(fault.pointer.replace(/^\/overrides/, '')),
    })),
    /** A draft is pinned to its version, so that someone else's publish never shifts it. @param {unknown} rules */
    edit: (rules) => replaceDraft(published.ruleset, patchBetween(published.rules, rules)),
  };
}

/** @param {Choice} choice */
function validate(choice) {
  return validation.load(choice, async (signal) => ({
    ...(await call(`rulesets/${choice.ruleset}/validation`, { overrides: choice.overrides }, { signal })),
    choice,
  })).answer;
}

/** @typedef {NonNullable<ReturnType<typeof workspace>>} Workspace */
