// The control that edits one cell.
import { valueAt } from '../core/documents.js';
import { t } from '../core/language.js';
import { html, live, nothing } from '../core/lit.js';
import { inputOf, orNone, select, unlessTyping } from '../parts/controls.js';
import { choiceLabel } from './labels.js';
import { asTyped, parsed } from './typing.js';

/** @typedef {Api['RuleColumn']} Column */

/** What is in force while a cell is empty. */
const UNLESS_GIVEN = {
  bagSlots: 50,
  lootListCapacity: 200,
  lootListPageRows: 16,
  voteSeconds: 30,
  groundSeconds: 600,
  stack: 1,
  min: 1,
};

/** @param {string[]} choices */
const menuOf = (choices) =>
  orNone(
    choices.map((choice) => [choice, choiceLabel(choice)]),
    '–',
  );

/**
 * A menu for each entry, and an empty one for adding another. Choosing what another entry has swaps the two.
 * @param {string} name @param {string[]} choices @param {string[]} list @param {(list: string[]) => void} set
 */
function choiceList(name, choices, list, set) {
  const slots = list.length < choices.length ? [...list, ''] : list;
  /** @param {number} place @param {string} chosen */
  const choose = (place, chosen) =>
    set(
      slots.map((entry, index) => (index === place ? chosen : entry === chosen ? slots[place] : entry)).filter(Boolean),
    );
  return html`<ol class="choice-list">
    ${slots.map(
      (value, place) =>
        html`<li>
          ${select(
            t(`${name}, place ${place + 1}`, `${name}, rang ${place + 1}`),
            { value, set: (chosen) => choose(place, chosen) },
            menuOf(choices),
          )}
        </li>`,
    )}
  </ol>`;
}

/** @param {string} name @param {Column} column @param {any} value @param {(value: unknown) => void} set @param {string | undefined} faultId */
export function control(name, column, value, set, faultId) {
  const { type, choices, required, implied = false } = column;
  if (type === 'boolean') {
    return html`<input
      type="checkbox"
      aria-label=${name}
      .checked=${live(value ?? implied)}
      @change=${(/** @type {Event} */ event) => set(inputOf(event).checked)}
    />`;
  }
  if (choices && type === 'textList') {
    const entries = Array.isArray(value) ? value : [];
    return choiceList(name, choices, entries, (list) => set(list.length > 0 || required ? list : undefined));
  }
  if (choices) return select(name, { value: value ?? '', set: (choice) => set(choice || undefined) }, menuOf(choices));
  return html`<input
    class=${column.formula ? 'formula' : type}
    aria-label=${name}
    aria-invalid=${faultId !== undefined}
    aria-describedby=${faultId ?? nothing}
    placeholder=${valueAt(UNLESS_GIVEN, [column.name]) ?? nothing}
    autocomplete="off"
    spellcheck="false"
    .value=${unlessTyping(asTyped(value))}
    @input=${(/** @type {Event} */ event) =>
      set(parsed(inputOf(event).value, column) ?? (column.path.length === 0 ? '' : undefined))}
  />`;
}
