// Gives a character something, with a reason.
import { t } from '../../core/language.js';
import { html, nothing } from '../../core/lit.js';
import { button, numberField } from '../../parts/controls.js';
import { panel } from '../../parts/layout.js';
import { longMenu } from '../../parts/long-menu.js';
import { amountInWords, chosenAsset, countedAssets, grantableAssets } from '../assets.js';
import { commandButton, postChange, runCommand } from '../commands.js';
import { Form } from '../form.js';
import { transactionLink } from '../links.js';
import { purposeFields, purposeOf } from '../purpose.js';

const MOST_LINES = 20;
const MOST_SLOTS = 10_000;

/** @typedef {import('../page.js').OpenRealm} OpenRealm */
/** @typedef {import('./tab.js').OpenCharacter} OpenCharacter */
/** An empty number field holds -1. @typedef {{choice: string, quantity: number}} Line */

const BLANK_LINE = { choice: 'gold', quantity: -1 };
const form = new Form({ lines: [BLANK_LINE], reason: '', note: '', freeSlots: -1 });

/** Lines that name the same thing are added up. @param {Line[]} lines */
const amountsOf = (lines) =>
  [
    ...Map.groupBy(
      lines.filter(({ quantity }) => quantity > 0),
      ({ choice }) => choice,
    ),
  ].map(([choice, alike]) => ({
    ...chosenAsset(choice),
    quantity: alike.reduce((sum, { quantity }) => sum + quantity, 0),
  }));

/** @param {ReturnType<typeof amountsOf>} amounts @returns {Api['Grant']} */
function grantOf(amounts) {
  /** @param {string} kind */
  const ofKind = (kind) => amounts.filter(({ asset }) => asset === kind);
  /** @param {string} kind */
  const counts = (kind) =>
    ofKind(kind).length > 0 ? Object.fromEntries(ofKind(kind).map(({ key, quantity }) => [key, quantity])) : undefined;
  return {
    gold: ofKind('gold')[0]?.quantity,
    xp: ofKind('xp')[0]?.quantity,
    investmentPoints: ofKind('investmentPoints')[0]?.quantity,
    currencies: counts('currency'),
    tracks: counts('track'),
    materials: counts('material'),
    shards: counts('shard'),
    items: ofKind('item').map(({ key = '', quantity }) => ({ item: { base: key }, quantity })),
  };
}

/** Where the game keeps the bags, the service has to be told how much room there is. @param {OpenRealm} realm @param {Line[]} lines */
const needsFreeSlots = (realm, lines) => realm.externalBag && amountsOf(lines).some(({ asset }) => asset === 'item');

/** @param {OpenRealm} realm @param {OpenCharacter} character */
function grant(realm, { id, route }) {
  const sent = form.values;
  const amounts = amountsOf(sent.lines);
  const freeSlots = needsFreeSlots(realm, sent.lines) ? sent.freeSlots : undefined;
  return runCommand(
    () => t(`Grant to ${id}`, `Don à ${id}`),
    async () => {
      const { transaction, isReplay } = await postChange(`${route}/grants`, {
        ...grantOf(amounts),
        overflow: 'mail',
        freeSlots,
        ...purposeOf(sent),
      });
      form.clear(sent);
      return () =>
        html`${isReplay
          ? t('Already granted, and not repeated:', 'Déjà donné, et non répété :')
          : t('Granted:', 'Donné :')}
        ${amounts.map((amount) => amountInWords(realm, amount)).join(' · ')}.
        ${transaction ? html`Transaction ${transactionLink(transaction, { realm: realm.id })}` : nothing}`;
    },
  );
}

/** @param {OpenRealm} realm @param {Line} line @param {number} index */
function lineFields(realm, line, index) {
  const { value: lines, set } = form.bind('lines');
  /** @param {Partial<Line>} changes */
  const change = (changes) => set(lines.with(index, { ...line, ...changes }));
  const place = index === 0 ? '' : ` ${index + 1}`;
  // A new version of the rules may have lost what was chosen, and the menu must still show what would be sent.
  const isGrantable = grantableAssets(realm).some(([choice]) => choice === line.choice);
  return html`<div class="row bottom grant-line">
    ${longMenu(
      `grant ${index}`,
      t('What to grant', 'Quoi donner') + place,
      { value: line.choice, set: (choice) => change({ choice }) },
      isGrantable ? grantableAssets(realm) : countedAssets(realm, line.choice),
    )}
    ${numberField(
      t('Quantity', 'Quantité') + place,
      { value: line.quantity, set: (quantity) => change({ quantity }) },
      1,
      Number.MAX_SAFE_INTEGER,
      '',
    )}
    ${lines.length > 1
      ? button('✕', () => set(lines.toSpliced(index, 1)), {
          name: t(`Remove line ${index + 1}`, `Supprimer la ligne ${index + 1}`),
        })
      : nothing}
  </div>`;
}

/** @param {OpenRealm} realm @param {OpenCharacter} character */
export function grantPanel(realm, character) {
  const { lines, reason, freeSlots } = form.about(character.route);
  const asksForRoom = needsFreeSlots(realm, lines);
  const isComplete =
    lines.every(({ quantity }) => quantity > 0) && reason.trim() !== '' && (!asksForRoom || freeSlots >= 0);
  return panel(
    t('Grant', 'Don'),
    html`${lines.map((line, index) => lineFields(realm, line, index))}
      <div>
        ${button(t('Add a line', 'Ajouter une ligne'), () => form.bind('lines').set([...lines, BLANK_LINE]), {
          disabled: lines.length >= MOST_LINES,
        })}
      </div>
      ${asksForRoom
        ? numberField(
            t('Free slots in the game’s bag', 'Places libres dans le sac du jeu'),
            form.bind('freeSlots'),
            0,
            MOST_SLOTS,
            '',
          )
        : nothing}
      ${purposeFields(t('Reason (required)', 'Motif (obligatoire)'), form.bind('reason'), form.bind('note'))}
      <div>
        ${commandButton(
          t(`Grant to ${character.id}`, `Donner à ${character.id}`),
          () => grant(realm, character),
          isComplete,
        )}
      </div>`,
  );
}
