import { t } from '../../core/language.js';
import { itemWithStats } from '../items.js';
import { commandButton, posting } from './commands.js';
import { line, PagedList, soonestFirst } from './lists.js';
import { readList } from './reading.js';

/** @type {PagedList<Api['GroundItem']>} */
const list = new PagedList();

/** @param {import('./tab.js').Sandbox} sandbox */
export const groundPanel = ({ rules, route, character }) =>
  list.panel(
    t('On the ground', 'Au sol'),
    route,
    soonestFirst(readList(`${route}/ground`), (lying) => lying.expiresAt),
    ({ id, stack, onlyFor }) =>
      line(
        itemWithStats(rules, stack),
        commandButton(
          t(`${onlyFor ?? character} picks up`, `${onlyFor ?? character} ramasse`),
          posting(`${route}/ground/${id}/pickups`, { character: onlyFor ?? character }),
          { subject: id },
        ),
      ),
    t('Nothing.', 'Rien.'),
  );
