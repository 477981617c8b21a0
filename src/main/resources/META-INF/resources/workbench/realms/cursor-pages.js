// Turns the pages of a list that is too long to read whole. The address keeps the cursors that led to the page on show.
import { t } from '../core/language.js';
import { html, nothing } from '../core/lit.js';
import { button } from '../parts/controls.js';
import { settings } from './place.js';

export const pageQuery = () => ({ limit: 20, cursor: settings.now.cursors.at(-1) });

/** @param {string | undefined} nextCursor */
export function cursorPager(nextCursor) {
  const { cursors } = settings.now;
  if (cursors.length === 0 && !nextCursor) return nothing;
  return html`<div class="row pager">
    ${button(t('Previous', 'Précédente'), () => settings.set({ cursors: cursors.slice(0, -1) }), {
      disabled: cursors.length === 0,
    })}
    <span>Page ${cursors.length + 1}</span>
    ${button(t('Next', 'Suivante'), () => nextCursor && settings.set({ cursors: [...cursors, nextCursor] }), {
      disabled: !nextCursor,
    })}
  </div>`;
}
