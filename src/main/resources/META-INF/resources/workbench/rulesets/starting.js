// Starts a ruleset for another game from a few rows, with nothing of the default one.
import { Action } from '../core/api.js';
import { mayDesign } from '../core/caller.js';
import { open } from '../core/draft.js';
import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button, textField } from '../parts/controls.js';
import { panel } from '../parts/layout.js';
import { problem } from '../parts/problems.js';
import { keyNeeded } from './publishing.js';
import { publishFirst } from './requests.js';
import { settings } from './settings.js';

/** The manual's page on bringing your own game has the same rules. */
const SMALL_GAME = {
  loot: {
    currencies: { gems: { name: { en: 'Gems' } } },
    items: { arrow: { name: { en: 'Arrow' }, stack: 999 }, sword: { name: { en: 'Sword' }, equipment: true } },
    tables: {
      goblin: {
        pick: 'each',
        entries: {
          arrows: { item: 'arrow', chance: '1/1', min: 20, max: 40 },
          gems: { currency: 'gems', chance: '1/8' },
          sword: { item: 'sword', chance: '1/512' },
        },
      },
    },
    monsters: { goblin: { name: { en: 'Goblin' }, table: 'goblin' } },
  },
};

const creating = new Action();
let typedName = '';

/** @param {string} name */
const create = (name) =>
  creating.run(async () => {
    const version = await publishFirst(name, { rules: SMALL_GAME }, SMALL_GAME);
    typedName = '';
    open(version.ruleset);
    settings.set({ tab: 'tables', table: 'items' });
  });

export function startingTab() {
  /** @param {string} value */
  const set = (value) => {
    typedName = value.trim();
    redraw();
  };
  return panel(
    t('Start your own game', 'Commencer votre propre jeu'),
    html`${problem(creating.failure)}
      <div class="fields two">
        ${textField(t('Name of the ruleset', 'Nom du jeu de règles'), { value: typedName, set })}
      </div>
      <div>
        ${button(t('Create it', 'Le créer'), () => create(typedName), {
          kind: 'primary',
          disabled: !mayDesign() || !typedName || creating.pending,
        })}
      </div>`,
    {
      note: mayDesign()
        ? t(
            'A private ruleset with one monster, two items and a currency, to edit or to replace from a workbook. To copy the open ruleset instead, name the copy under Review and publish.',
            'Un jeu de règles privé, avec un monstre, deux objets et une monnaie, à modifier ou à remplacer par un classeur. Pour copier plutôt le jeu de règles ouvert, nommez la copie dans Relire et publier.',
          )
        : keyNeeded(),
    },
  );
}
