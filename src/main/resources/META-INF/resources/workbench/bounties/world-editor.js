// Edits the world's treasury, potions, heroes and things.
import { t } from '../core/language.js';
import { html, keyed, nothing } from '../core/lit.js';
import { among, button, checkbox, numberField, switcher } from '../parts/controls.js';
import { panel } from '../parts/layout.js';
import { undoableStep } from './flag-plan.js';
import { nameOf, tileWords } from './names.js';
import { editIfAccepted, order } from './orders.js';
import { askForTile } from './pointing.js';
import { edit, editByTyping, edits, restoreAll, settings } from './settings.js';
import { counted } from './words.js';
import {
  ADDABLE_KINDS,
  freeId,
  heroOf,
  isBuilding,
  isCarrier,
  MOST,
  PLAIN_HERO,
  PLAIN_THING,
  thingOf,
  withMember,
  withNew,
  withoutMember,
} from './world.js';

const LARGEST_SIZE = 256;
const LAST_TICK = 18000;

/** @typedef {import('./run.js').Plan} Plan */
/** @typedef {import('./run.js').Scene} Scene */
/** @typedef {Api['SimulatedWorld']} World */

/** @param {string} id */
export function showInEditor(id) {
  settings.set({ member: id });
  requestAnimationFrame(() => /** @type {HTMLElement | null} */ (document.querySelector('.member input'))?.focus());
}

/** A share of 1, typed as a percentage. @param {string} label @param {Binding<number>} share */
const percentField = (label, { value, set }) =>
  numberField(`${label} (%)`, { value: Math.round(100 * value), set: (typed) => set(typed / 100) }, 0, 100);

/** @param {Plan} plan */
function kingdomFields({ world, rules }) {
  const potions = world.potions ?? { price: 0, supply: 0 };
  /** @param {string} field @param {number} value @param {(typed: number) => World} changes @returns {Binding<number>} */
  const bind = (field, value, changes) => ({ value, set: (typed) => editByTyping(field, changes(typed)) });
  return html`<div class="fields four">
    ${numberField(
      t('Starting treasury', 'Trésor de départ'),
      bind('treasury', world.treasury ?? -1, (typed) => ({ treasury: typed < 0 ? undefined : typed })),
      0,
      MOST.gold,
      String(rules.startingTreasury),
    )}
    ${numberField(
      t('Price of a potion', "Prix d'une potion"),
      bind('price', potions.price, (price) => ({ potions: { ...potions, price } })),
      0,
      MOST.gold,
    )}
    ${numberField(
      t('Potions for sale', 'Potions en vente'),
      bind('supply', potions.supply, (supply) => ({ potions: { ...potions, supply } })),
      0,
      MOST.strength,
    )}
    ${percentField(
      t('Spread of traits', 'Variation des traits'),
      bind('traitSpread', world.traitSpread ?? 0, (traitSpread) => ({ traitSpread })),
    )}
  </div>`;
}

/** @param {World} world @param {{id: string} & Record<string, any>} member @returns {(field: string) => Binding<any>} */
const fieldsOf = (world, member) => (field) => ({
  value: member[field],
  set: (value) => editByTyping(`${member.id} ${field}`, withMember(world, member.id, { [field]: value })),
});

/** @param {World} world @param {Api['SimulatedHero']} hero */
function heroFields(world, hero) {
  const bind = fieldsOf(world, { ...PLAIN_HERO, ...hero });
  return [
    numberField(t('Level', 'Niveau'), bind('level'), 1, MOST.strength),
    numberField(t('Hit points', 'Points de vie'), bind('hitPoints'), 1, MOST.strength),
    numberField(t('Attack', 'Attaque'), bind('attack'), 0, MOST.strength),
    numberField(t('Armour', 'Armure'), bind('armour'), 0, MOST.strength),
    percentField(t('Greed', 'Cupidité'), bind('greed')),
    percentField(t('Glory', 'Gloire'), bind('glory')),
    percentField(t('Safety', 'Prudence'), bind('safety')),
    percentField(t('Curiosity', 'Curiosité'), bind('curiosity')),
    numberField('Potions', bind('potions'), 0, MOST.potions),
    numberField(t('Gold', 'Or'), bind('gold'), 0, MOST.gold),
    numberField(t('Arrives at tick', 'Arrive au tick'), bind('arrivalTick'), 0, LAST_TICK),
    checkbox(t('Guard', 'Garde'), bind('guard')),
  ];
}

/** @param {World} world @param {Api['SimulatedThing']} thing */
function thingFields(world, thing) {
  const bind = fieldsOf(world, { ...PLAIN_THING, ...thing });
  const isFoe = !isBuilding(thing) && !isCarrier(thing);
  return [
    isFoe && numberField(t('Threat', 'Menace'), bind('threat'), 0, MOST.strength),
    !isBuilding(thing) && numberField(t('Hit points', 'Points de vie'), bind('hitPoints'), 1, MOST.strength),
    numberField(t('Size (tiles)', 'Taille (cases)'), bind('size'), 1, LARGEST_SIZE),
    thing.kind === 'inn' && numberField(t('Built at tick', 'Bâtie au tick'), bind('builtTick'), 0, LAST_TICK),
    (isCarrier(thing) || thing.route?.length) &&
      numberField(t('Sets out at tick', 'Part au tick'), bind('startTick'), 0, LAST_TICK),
  ].filter(Boolean);
}

/** @param {World} world @param {Api['SimulatedHero']} hero */
const giftSteps = (world, { id, gifts = [] }) =>
  gifts.map(({ tick, potions }, place) => {
    const given = counted(potions, 'potion', 'potions');
    return undoableStep(t(`Tick ${tick}: is given ${given}`, `Tick ${tick} : reçoit ${given}`), () =>
      edit(withMember(world, id, { gifts: gifts.toSpliced(place, 1) })),
    );
  });

/** Asks for a tile, and makes the edit if the service accepts it there. @param {Scene} scene @param {string} id @param {(tile: Api['Tile']) => World} changes */
const placeMember = (scene, id, changes) =>
  askForTile(
    scene,
    () => t(`Choose a place for “${nameOf(id)}”.`, `Choisissez où placer « ${nameOf(id)} ».`),
    (now, tile) => order(now, () => editIfAccepted(now, changes(tile), { member: id })),
  );

/** @param {World} world @param {Scene | undefined} scene @param {string} id */
function memberForm(world, scene, id) {
  const [hero, thing] = [heroOf(world, id), thingOf(world, id)];
  const position = (hero ?? thing)?.position;
  const hasFlags = world.flags?.some(({ target }) => target === id);
  return html`<fieldset class="member">
    <legend>
      ${nameOf(id)} · ${t('starts at', 'au départ :')} ${position ? tileWords(position) : t('the castle', 'au château')}
    </legend>
    <div class="fields four">${hero ? heroFields(world, hero) : thing && thingFields(world, thing)}</div>
    ${hero?.gifts?.length
      ? html`<ol class="steps">
          ${giftSteps(world, hero)}
        </ol>`
      : nothing}
    <div class="row small">
      ${scene &&
      button(t('Move on the map', 'Déplacer sur la carte'), () =>
        placeMember(scene, id, (tile) => withMember(world, id, { position: tile })),
      )}
      ${button(
        hasFlags
          ? t('Remove it, and its flags', 'Retirer, avec ses drapeaux')
          : t('Remove from the world', 'Retirer du monde'),
        () => edit(withoutMember(world, id), { member: '' }),
      )}
    </div>
  </fieldset>`;
}

/** @param {Scene} scene */
function addButtons(scene) {
  const { world } = scene;
  const add = (/** @type {string} */ kind) => {
    const id = freeId(world, kind);
    const list = kind === 'hero' ? 'heroes' : 'things';
    return button(`+ ${nameOf(kind)}`, () => placeMember(scene, id, (tile) => withNew(world, id, kind, tile)), {
      disabled: (world[list]?.length ?? 0) >= MOST[list],
    });
  };
  return html`<div class="row small" role="group" aria-label=${t('Add', 'Ajouter')}>${ADDABLE_KINDS.map(add)}</div>`;
}

/** @param {Plan} plan @param {Scene | undefined} scene */
export function worldEditor(plan, scene) {
  const { heroes = [], things = [] } = plan.world;
  const chosen = among(
    settings.now.member,
    [...heroes, ...things].map(({ id }) => id),
  );
  /** @param {string} label @param {{id: string}[]} members */
  const picker = (label, members) =>
    html`<h3>${label}</h3>
      ${switcher(
        label,
        { value: chosen, set: (member) => settings.set({ member }) },
        members.map(({ id }) => [id, nameOf(id)]),
        'switcher small',
      )}`;
  return panel(
    t('Edit the world', 'Modifier le monde'),
    keyed(
      settings.now.preset,
      html`${kingdomFields(plan)} ${picker(t('Heroes', 'Héros'), heroes)}
      ${picker(t('Places, monsters and carriers', 'Lieux, monstres et convois'), things)} ${scene && addButtons(scene)}
      ${chosen ? keyed(chosen, memberForm(plan.world, scene, chosen)) : nothing}`,
    ),
    {
      kind: 'world-editor',
      note: t(
        "The whole run is played again with each change. The link keeps it, and the browser's Back button undoes it.",
        'Toute la partie est rejouée à chaque modification. Le lien la conserve, et le bouton Précédent du navigateur la défait.',
      ),
      tools: edits() && button(t('Restore the world', "Rétablir le monde d'origine"), restoreAll),
    },
  );
}
