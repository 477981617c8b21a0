// The ruleset that every page works on: a published version, and the user's changes to it as a merge patch.
import { address, addressed, isGarbled } from './address.js';
import { call, Question } from './api.js';
import { isObject, patchBetween, patched, pathOf, same } from './documents.js';
import { recall, remember } from './storage.js';

const MAX_SAVED = 20;

/** @typedef {{id: string, ruleset: string, overrides: object, at: string}} SavedDraft */

/** @type {Question<Api['RulesetVersion']>} */
export const version = new Question();
/** @type {Question<Api['RulesetValidation'] & {choice: Choice, of: object}>} */
const validation = new Question();
/** The version that was loaded or published last. A version never changes, so it is not asked for again. @type {Api['RulesetVersion'] | undefined} */
let known;
/** Counts the versions loaded, so that a name is looked up again each time that it is opened. */
let loads = 0;
/** @type {Choice | undefined} */
let lastValid;
/**
 * Identifies the draft being edited. Opening another draft makes a new object, so that validation results for the old
 * draft are ignored.
 * @type {{ruleset?: string, latest?: object}}
 */
let lineage = {};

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

/** Reopens the last draft, unless the URL has state of its own. */
export function resumeLatestDraft() {
  const last = recall('localStorage', 'open');
  if (last?.overrides && !location.hash) open(last.ruleset, last.overrides);
}

/** Opens a ruleset with its latest saved draft, if there is one. @param {string} ruleset */
export const switchTo = (ruleset) => open(ruleset, savedDrafts().find((saved) => saved.ruleset === ruleset)?.overrides);

/** The draft that was open stays saved. @param {string} ruleset @param {object} [changes] */
export function open(ruleset, changes) {
  if (!savedDrafts().some(isOpen)) save(chosenRef(), overrides());
  show(ruleset, changes);
}

/** @param {string} ruleset @param {object} [changes] */
function show(ruleset, changes) {
  remember('localStorage', 'open', { ruleset, overrides: changes });
  address({ ruleset, overrides: changes });
}

/**
 * Replaces the open draft and no other saved draft. A draft that came from a link is saved beside the user's own.
 * @param {Api['RulesetVersion']} base @param {object} [changes]
 */
export function replaceDraft(base, changes) {
  known = base;
  save(base.ruleset, changes);
  show(base.ruleset, changes);
  Object.assign(lineage, { ruleset: base.ruleset, latest: changes });
}

/** @param {string} ruleset @param {object} [changes] */
function save(ruleset, changes) {
  const others = savedDrafts().filter((saved) => !isOpen(saved));
  const saved = changes
    ? [{ id: String(Math.random()), ruleset, overrides: changes, at: new Date().toISOString() }]
    : [];
  remember('localStorage', 'drafts', [...saved, ...others].slice(0, MAX_SAVED));
}

/** A bare name in the address gives way to the version that it stood for, so that a link always shows the same rules. */
function openVersion() {
  const ref = chosenRef();
  if (known?.ruleset === ref) return known;
  known = version.ask(`rulesets/${encodeURIComponent(ref)}`, undefined, loads).current;
  if (known && !isGarbled) {
    loads++;
    address({ ruleset: known.ruleset });
  }
  return known;
}

/** What the pages need of the open ruleset, once it has loaded. */
export function workspace() {
  const published = openVersion();
  if (!published) return undefined;
  const draft = { ruleset: published.ruleset, overrides: overrides() };
  if (lineage.ruleset !== draft.ruleset || !same(lineage.latest, draft.overrides)) {
    lineage = { ruleset: draft.ruleset, latest: draft.overrides };
    lastValid = undefined;
  }
  const checked = draft.overrides && validate(draft);
  if (!draft.overrides || lastValid?.ruleset !== draft.ruleset) lastValid = { ruleset: draft.ruleset };
  if (checked?.valid && checked.choice.ruleset === draft.ruleset) lastValid = checked.choice;
  const edited = patched(published.rules, draft.overrides ?? {});
  const ownLineage = lineage;
  return {
    published,
    draft,
    checked,
    /** Whether `checked` is about the draft as it now stands. */
    settled: !draft.overrides || same(checked?.choice, draft),
    checkFailure: draft.overrides && validation.failure,
    /** The rules with the user's edits, valid or not. */
    edited,
    /** The last valid draft, which is what results are worked out from. */
    choice: /** @type {Choice} */ (lastValid),
    rules: /** @type {Api['Rules']} */ (patched(published.rules, lastValid.overrides ?? {})),
    faults: (checked?.errors ?? []).map((fault) => ({
      ...fault,
      path: pathOf(fault.pointer.replace(/^\/overrides/, '')),
    })),
    /**
     * Edits are saved against the exact version, so that a version published later does not change the draft.
     * @param {unknown} rules
     */
    edit: (rules) => replaceDraft(published, patchBetween(published.rules, rules)),
    /**
     * Whatever has been typed since this state was sent becomes a draft of the new version. Another draft that has been
     * opened meanwhile is left alone.
     * @param {Api['RulesetVersion']} newVersion
     */
    publishedAs(newVersion) {
      if (lineage === ownLineage && chosenRef() === published.ruleset) {
        replaceDraft(newVersion, patchBetween(newVersion.rules, patched(published.rules, overrides() ?? {})));
      } else {
        savedDrafts()
          .filter((saved) => same([saved.ruleset, saved.overrides], [draft.ruleset, draft.overrides]))
          .forEach(forget);
      }
    },
  };
}

/** @param {Choice} choice */
function validate(choice) {
  const of = lineage;
  const answer = validation.load(choice, async (signal) => ({
    ...(await call(`rulesets/${choice.ruleset}/validation`, { overrides: choice.overrides }, { signal })),
    choice,
    of,
  })).answer;
  return answer?.of === lineage || same(answer?.choice, choice) ? answer : undefined;
}

/** @typedef {NonNullable<ReturnType<typeof workspace>>} Workspace */
