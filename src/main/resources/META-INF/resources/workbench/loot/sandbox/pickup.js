import { number, t } from '../../core/language.js';
import { html, keyed, nothing } from '../../core/lit.js';
import { checkbox, invalidField, numberField } from '../../parts/controls.js';
import { panel, tag } from '../../parts/layout.js';
import { answered } from '../../parts/problems.js';
import { label } from '../../rulesets/labels.js';
import { readSetting } from './commands.js';

const MOST_SLOTS = 10_000;

/** @typedef {Api['AutoPickupState']} Pickup */

/** @param {string[]} known @param {import('../../core/saved-setting.js').SavedSetting<Pickup>} setting */
function form(known, setting) {
  const shown = /** @type {Pickup} */ (setting.value);
  /**
   * A category that the rules have lost is not on show, and the service would refuse it.
   * @param {Partial<Pickup>} fields @param {string} [category] @param {boolean} [isOn]
   */
  const change = (fields, category, isOn) =>
    setting.change((stored) => ({
      ...stored,
      ...fields,
      categories: known.filter((other) => (other === category ? isOn : stored.categories.includes(other))),
    }));
  return html`<div class="row apart">
      ${checkbox(t('Pick up automatically', 'Ramasser automatiquement'), {
        value: shown.enabled,
        set: (enabled) => change({ enabled }),
      })}
      ${numberField(
        t('Slots to keep free', 'Places à garder libres'),
        { value: shown.keepFreeSlots, set: (keepFreeSlots) => change({ keepFreeSlots }) },
        0,
        MOST_SLOTS,
      )}
    </div>
    <div class="row">
      ${known.map((category) =>
        checkbox(label(category), {
          value: shown.categories.includes(category),
          set: (isOn) => change({}, category, isOn),
        }),
      )}
    </div>`;
}

/** @param {import('../../core/saved-setting.js').SavedSetting<Pickup>} setting */
function savingState({ isSaving, value }) {
  if (isSaving) return tag(t('Saving…', 'Enregistrement…'), 'gold');
  if (!invalidField()) return tag(t('Saved', 'Enregistré'));
  const kept = number(value?.keepFreeSlots, 9);
  return tag(t(`Not saved: it is still ${kept}`, `Non enregistré : la valeur reste ${kept}`), 'red');
}

/** @param {import('./tab.js').Sandbox} sandbox */
export function pickupPanel({ rules, characterRoute }) {
  const known = [
    ...new Set([
      ...Object.values(rules.types).flatMap((type) => type.pickupCategory ?? []),
      ...(Object.values(rules.items).some(({ type }) => !type) ? ['other'] : []),
    ]),
  ].sort();
  const reading = readSetting(`${characterRoute}/auto-pickup`);
  return panel(
    t('Pickup', 'Ramassage'),
    answered(reading, (setting) => keyed(characterRoute, form(known, setting))),
    { tools: reading.answer ? savingState(reading.answer) : nothing },
  );
}
