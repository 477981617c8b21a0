// The page's part of the address: the view, and the user's changes to each built-in world.
import { address, addressed, settingsOf } from '../core/address.js';
import { valueAt, withValue } from '../core/documents.js';

/** @typedef {Api['SimulatedWorld']} World */

export const settings = settingsOf('bounties', {
  preset: 'frontier',
  seed: 1,
  tick: 0,
  /** The place of the flag whose panel is open. */
  selected: '0',
  /** The hero or thing in the editor. */
  member: '',
  tool: '',
  reward: -1,
  deadline: '',
  runs: 200,
  searchPercent: 90,
  searchStep: 50,
  searchLimit: 3200,
  searchRuns: 50,
  /** By preset, the fields that replace its own. @type {Record<string, World>} */
  worlds: {},
  /** Where the links of release 1.0.0 hold the flags of the world on show. @type {Api['SimulatedFlag'][]} */
  flags: [],
});

/** @typedef {Partial<typeof settings.now>} View */

/** The field that was typed in last, if nothing else has been changed since. @type {string | undefined} */
let typedField;
addEventListener('popstate', () => (typedField = undefined));

/** The fields of the world on show that the user has replaced. @returns {World | undefined} */
export function edits() {
  const { worlds, preset, flags } = settings.now;
  return valueAt(worlds, [preset]) ?? (flags.length > 0 ? { flags } : undefined);
}

/**
 * Stores the edits of the world on show, as a step that the Back button undoes.
 * @param {World | undefined} edited @param {View} view
 * @param {string} [field] Names a text field, so that all the keystrokes of one number make one step.
 */
function store(edited, view, field) {
  const worlds = withValue(settings.now.worlds, [settings.now.preset], edited);
  address(
    { bounties: { ...addressed('bounties'), flags: undefined, worlds, ...view } },
    !field || field !== typedField,
  );
  typedField = field;
}

/** @param {World} changes @param {View} view */
export const edit = (changes, view = {}) => store({ ...edits(), ...changes }, view);

/** @param {string} field @param {World} changes */
export const editByTyping = (field, changes) => store({ ...edits(), ...changes }, {}, field);

/** Gives some fields back to the preset. @param {string[]} fields */
export function restore(fields) {
  const kept = Object.entries(edits() ?? {}).filter(([field]) => !fields.includes(field));
  store(kept.length > 0 ? Object.fromEntries(kept) : undefined, { selected: '0' });
}

export const restoreAll = () => restore(Object.keys(edits() ?? {}));

/** @param {string} preset */
export const switchWorld = (preset) => store(edits(), { preset, tick: 0, selected: '0', member: '' });
