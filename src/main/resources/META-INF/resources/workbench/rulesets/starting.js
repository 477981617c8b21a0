// Starts a ruleset for another game from a few rows, with nothing of the default one.
import { Action, pageFile } from '../core/api.js';
import { mayDesign } from '../core/caller.js';
import { valueAt } from '../core/documents.js';
import { open } from '../core/draft.js';
import { t } from '../core/language.js';
import { html } from '../core/lit.js';
import { redraw } from '../core/redraw.js';
import { button, selectField, textField } from '../parts/controls.js';
import { panel } from '../parts/layout.js';
import { problem } from '../parts/problems.js';
import { keyNeeded } from './publishing.js';
import { publishFirst } from './requests.js';
import { settings } from './settings.js';

/** Each is a file in the folder `starters`. The manual's page on bringing your own game has the small one's rules. */
const starters = () => ({
  small: [
    t('A small game', 'Un petit jeu'),
    t('One monster, two items and a currency.', 'Un monstre, deux objets et une monnaie.'),
  ],
  rpg: [
    t('A classic RPG', 'Un jeu de rôle classique'),
    t(
      'Three monsters that pay XP, thirty levels with rewards, and a rare blade with pity.',
      'Trois monstres qui rapportent de l’XP, trente niveaux avec leurs récompenses, et une lame rare protégée de la malchance.',
    ),
  ],
  gacha: [
    t('A gacha', 'Un gacha'),
    t(
      'Wishes that are bought with a currency, two guarantees, published odds and ranks.',
      'Des vœux achetés avec une monnaie, deux garanties, des probabilités publiées et des rangs.',
    ),
  ],
});

const creating = new Action();
let typedName = '';
/** @type {string} */
let starter = 'small';

/** @param {string} name */
const create = (name) =>
  creating.run(async () => {
    const rules = await pageFile(`starters/${starter}.json`);
    const version = await publishFirst(name, { rules }, rules);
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
  /** @param {string} chosen */
  const choose = (chosen) => {
    starter = chosen;
    redraw();
  };
  return panel(
    t('Start your own game', 'Commencer votre propre jeu'),
    html`${problem(creating.failure)}
      <div class="fields two">
        ${textField(t('Name of the ruleset', 'Nom du jeu de règles'), { value: typedName, set })}
        ${selectField(
          t('Start from', 'Partir de'),
          { value: starter, set: choose },
          Object.entries(starters()).map(([key, [title]]) => [key, title]),
        )}
      </div>
      <p>${valueAt(starters(), [starter])[1]}</p>
      <div>
        ${button(t('Create it', 'Le créer'), () => create(typedName), {
          kind: 'primary',
          disabled: !mayDesign() || !typedName || creating.pending,
        })}
      </div>`,
    {
      note: mayDesign()
        ? t(
            'A private ruleset to edit or to replace from a workbook. To copy the open ruleset instead, name the copy under Review and publish.',
            'Un jeu de règles privé, à modifier ou à remplacer par un classeur. Pour copier plutôt le jeu de règles ouvert, nommez la copie dans Relire et publier.',
          )
        : keyNeeded(),
    },
  );
}
