// Where the user is on the Realms page. It is all in the address, so that any view can be sent as a link.
import { address, linkWith, settingsOf } from '../core/address.js';
import { html, nothing } from '../core/lit.js';
import { followedBy } from '../parts/controls.js';

export const settings = settingsOf('realms', {
  realm: '',
  tab: 'characters',
  character: '',
  transaction: '',
  asset: '',
  cause: '',
  reason: '',
  period: '',
  firstDay: '',
  lastDay: '',
  month: '',
  cursors: /** @type {string[]} */ ([]),
});

/** @typedef {Partial<typeof settings.now>} Place What it leaves out, such as the last view's filters, is cleared. */

/** @param {Place} place */
const addressOf = (place) => ({ page: 'realms', realms: { realm: settings.now.realm, ...place } });

/** @param {Place} place */
export const goTo = (place) => address(addressOf(place), true);

/** @param {Place} place @param {unknown} words @param {string} [name] What a screen reader says instead of the words. */
export const linkTo = (place, words, name) =>
  html`<a
    href=${linkWith(addressOf(place))}
    aria-label=${name ?? nothing}
    @click=${followedBy(() => {
      goTo(place);
      scrollTo(0, 0);
    })}
    >${words}</a
  >`;

/** A filter of the list on show. Changing it goes back to the first page. @param {'asset' | 'cause' | 'reason' | 'period' | 'firstDay' | 'lastDay'} name @returns {Binding<string>} */
export const filter = (name) => ({
  value: settings.now[name],
  set: (value) => settings.set({ [name]: value, cursors: [] }),
});
