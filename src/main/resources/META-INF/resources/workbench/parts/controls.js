import { number, t } from '../core/language.js';
import { Directive, directive, html, live, noChange, nothing } from '../core/lit.js';
import { redraw } from '../core/redraw.js';

const INVALID_NUMBER = 'input[type=number]:invalid';

/** The label of a number field on show that holds an invalid value. While there is one, nothing may be started. */
export const invalidField = () => document.querySelector(INVALID_NUMBER)?.ariaLabel ?? undefined;

/**
 * Leaves a field alone while it has the focus, so that "0.0" is not tidied to "0" on the way to "0.05". An invalid
 * number stays on show too, until the value is changed from elsewhere.
 */
export const unlessTyping = directive(
  class extends Directive {
    /** @type {string | undefined} */
    #last;

    /** @param {string} value */
    render(value) {
      return value;
    }

    /** @param {any} part @param {[string]} values */
    update({ element }, [value]) {
      const isMistyped = element.matches(INVALID_NUMBER) && value === this.#last;
      if (element !== document.activeElement && !isMistyped) element.value = value;
      this.#last = value;
      return noChange;
    }
  },
);

addEventListener('focusout', redraw);

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {string} label @param {unknown} control */
const field = (label, control) => html`<label class="field"><span>${label}</span>${control}</label>`;

/**
 * A value out of bounds shows a message and is not passed to the binding.
 * @param {string} label
 * @param {Binding<number>} binding
 * @param {number} min
 * @param {number} max
 * @param {string} [unset] What an empty field means. It is passed on as -1.
 */
export function numberField(label, { value, set }, min, max, unset) {
  /** @param {Event} event */
  const changed = (event) =>
    inputOf(event).validity.valid ? set(inputOf(event).value === '' ? -1 : inputOf(event).valueAsNumber) : redraw();
  return field(
    label,
    html`<input
        type="number"
        aria-label=${label}
        min=${min}
        max=${max}
        ?required=${unset === undefined}
        placeholder=${unset ?? nothing}
        .value=${unlessTyping(value < 0 && unset !== undefined ? '' : String(value))}
        @input=${changed}
      />
      <small class="bounds"
        >${t(
          `A whole number from ${number(min)} to ${number(max)}`,
          `Un entier de ${number(min)} à ${number(max)}`,
        )}</small
      >`,
  );
}

/** @param {string} label @param {Binding<string>} binding @param {string} type @param {number} [maxLength] */
export const textField = (label, { value, set }, type = 'text', maxLength) =>
  field(
    label,
    html`<input
      type=${type}
      maxlength=${maxLength ?? nothing}
      autocomplete="off"
      .value=${unlessTyping(value)}
      @input=${(/** @type {Event} */ event) => set(inputOf(event).value)}
    />`,
  );

/** @typedef {[value: string, label: string][]} Choices */

/** @param {string} label @param {Binding<string>} binding @param {Choices} choices */
export const select = (label, { value, set }, choices) =>
  html`<select aria-label=${label} @change=${(/** @type {Event} */ event) => set(inputOf(event).value)}>
    ${choices.map(
      ([choice, words]) => html`<option value=${choice} .selected=${live(choice === value)}>${words}</option>`,
    )}
  </select>`;

/** @param {string} label @param {Binding<string>} binding @param {Choices} choices */
export const selectField = (label, binding, choices) => field(label, select(label, binding, choices));

/** @param {string[]} keys @returns {Choices} */
export const asChoices = (keys) => keys.map((key) => [key, key]);

/** @param {Choices} choices @returns {Choices} */
export const orNone = (choices, none = t('None', 'Aucun')) => [['', none], ...choices];

/**
 * The wanted choice if it is known, or else the fallback. A link or another ruleset may name one that is gone.
 * @param {string} wanted @param {string[]} known
 */
export const among = (wanted, known, otherwise = known[0] ?? '') => (known.includes(wanted) ? wanted : otherwise);

/** @param {string} label @param {Binding<boolean>} binding */
export const checkbox = (label, { value, set }) =>
  html`<label class="check"
    ><input
      type="checkbox"
      .checked=${live(value)}
      @change=${(/** @type {Event} */ event) => set(inputOf(event).checked)}
    />${label}</label
  >`;

/**
 * A double click is one action, unless the button `repeats`: its second click would land on whatever took the button's place.
 * @param {unknown} label @param {() => unknown} click
 * @param {{kind?: string, disabled?: boolean, name?: string, repeats?: boolean}} options
 */
export const button = (label, click, { kind = '', disabled = false, name, repeats = false } = {}) =>
  html`<button
    type="button"
    class=${kind}
    ?disabled=${disabled}
    aria-label=${name ?? nothing}
    @click=${(/** @type {MouseEvent} */ { detail }) => (repeats || detail <= 1) && click()}
  >
    ${label}
  </button>`;

/** Follows a link within the page, and leaves it to the browser to open one in another tab. @param {() => unknown} go */
export const followedBy = (go) => (/** @type {MouseEvent} */ click) => {
  if (!click.ctrlKey && !click.metaKey) {
    click.preventDefault();
    go();
  }
};

/** A row of buttons, one of them pressed. @param {string} label @param {Binding<string>} binding @param {[string, unknown][]} choices */
export const switcher = (label, { value, set }, choices, kind = 'switcher') =>
  html`<div class=${kind} role="group" aria-label=${label}>
    ${choices.map(
      ([choice, words]) =>
        html`<button type="button" aria-pressed=${choice === value} @click=${() => set(choice)}>${words}</button>`,
    )}
  </div>`;

/** @param {{value: number, set: (page: number) => void}} page From 1. @param {number} pages */
export const pager = ({ value, set }, pages) =>
  pages > 1
    ? html`<div class="row pager">
        ${button(t('Previous', 'Précédente'), () => set(value - 1), { disabled: value <= 1, repeats: true })}
        <span>${t(`Page ${value} of ${pages}`, `Page ${value} sur ${pages}`)}</span>
        ${button(t('Next', 'Suivante'), () => set(value + 1), { disabled: value >= pages, repeats: true })}
      </div>`
    : nothing;

/** @param {import('../core/long-run.js').LongRun<any>} run @param {string} label @param {() => unknown} start */
export const runControls = (run, label, start) =>
  html`<div class="row run">
    ${run.pending
      ? button(t('Stop', 'Arrêter'), () => run.stop())
      : button(label, start, { kind: 'primary', disabled: Boolean(invalidField()) })}
    ${run.total > 0
      ? html`<progress aria-label=${t('Progress', 'Avancement')} max=${run.total} value=${run.done}></progress>
          <span role="status"
            >${number(run.done, 9)} /
            ${number(run.total, 9)}${!run.pending && run.done < run.total ? t(', stopped', ', arrêté') : ''}</span
          >`
      : nothing}
  </div>`;

/**
 * @param {string} label @param {string} accept
 * @param {(name: string, content: Promise<Blob>) => void} chosen It gets a copy, since a browser cannot read a file again
 * once it has been saved anew.
 */
export function fileButton(label, accept, chosen) {
  /** @param {Event} event */
  const change = (event) => {
    const input = inputOf(event);
    const file = input.files?.[0];
    if (!file) return;
    chosen(
      file.name,
      file.arrayBuffer().then((bytes) => new Blob([bytes])),
    );
    // Otherwise choosing the same file again, once it is corrected, would not count as a change.
    input.value = '';
  };
  return html`<label class="button"
    >${label}<input class="unseen" type="file" accept=${accept} @change=${change}
  /></label>`;
}
