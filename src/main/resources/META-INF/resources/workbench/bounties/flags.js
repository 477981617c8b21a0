// Placing, moving, raising and cancelling flags. The service says what each would do.
import { t } from '../core/language.js';
import { among } from '../parts/controls.js';
import { nameOf, tileWords } from './names.js';
import { consult, editIfAccepted, offer, order } from './orders.js';
import { edit, settings } from './settings.js';
import { gold, obstacleWords, reasonWords, typeWords } from './words.js';
import { MOST, treasuryOf, withFlag } from './world.js';

/** @typedef {import('./run.js').Scene} Scene */
/** @typedef {Pick<Api['SimulatedFlag'], 'position' | 'target'>} Site */

/** @param {string} type @param {Api['Tile']} position @returns {Api['FlagAim']} */
export function aimOf(type, position) {
  const { reward } = settings.now;
  return {
    type: /** @type {Api['BountyType']} */ (type),
    position,
    reward: reward > 0 && type !== 'warning' ? reward : undefined,
  };
}

/** The minutes of the chosen deadline, if the rules still have it. @param {Api['BountySection']} rules */
export const chosenDeadline = (rules) => among(settings.now.deadline, rules.deadlineMinutes.map(String), '');

/** @param {Api['BountyPreview']} preview */
export const hindrance = ({ obstacle, affordable, treasury }) =>
  obstacle
    ? obstacleWords(obstacle)
    : affordable
      ? ''
      : t(`the treasury has only ${gold(treasury)}`, `le trésor n'a que ${gold(treasury)}`);

/** @param {Scene} scene @param {Api['FlagAim']} aim */
const previewOf = async (scene, aim) => /** @type {Api['BountyPreview']} */ ((await consult(scene, { aim })).preview);

/** What a flag at the tile could be placed on. @param {Api['BountyPreview']} preview @param {Api['Tile']} position @returns {Site[]} */
const sitesOf = ({ candidates }, position) =>
  candidates.length > 0 ? candidates.map(({ id }) => ({ target: id })) : [{ position }];

/** @param {Site} site */
const siteWords = ({ target, position }) => (target ? nameOf(target) : tileWords(position));

/** @param {Scene} scene @param {Site[]} sites @param {(site: Site) => Promise<unknown>} use @returns {[string, () => unknown][]} */
const siteOptions = (scene, sites, use) => sites.map((site) => [siteWords(site), () => order(scene, () => use(site))]);

/**
 * @param {Scene} scene @param {string} type @param {Api['Tile']} position
 * @param {{target?: string, asksFirst?: boolean}} how A finger cannot point without pressing, so it is shown the cost first.
 */
export const place = (scene, type, position, { target, asksFirst = false }) =>
  order(scene, async () => {
    const flags = scene.world.flags ?? [];
    const aim = aimOf(type, position);
    const terms = { tick: scene.frame.tick, deadlineMinutes: Number(chosenDeadline(scene.rules)) || undefined };
    const preview = await previewOf(scene, aim);
    const sites = target ? [{ target }] : sitesOf(preview, position);
    const post = (/** @type {Site} */ site) =>
      editIfAccepted(
        scene,
        { flags: [...flags, { type: aim.type, reward: aim.reward, ...terms, ...site }] },
        { selected: String(flags.length) },
      );
    const obstacle =
      flags.length < MOST.flags
        ? hindrance(preview)
        : t(`a world has at most ${MOST.flags}`, `un monde en compte au plus ${MOST.flags}`);
    const cost = t(
      `It costs ${gold(preview.cost)}, and the treasury has ${gold(preview.treasury)}.`,
      `Il coûte ${gold(preview.cost)}, et le trésor a ${gold(preview.treasury)}.`,
    );
    if (obstacle) {
      offer(`${t('No flag:', 'Pas de drapeau :')} ${obstacle}.`);
    } else if (sites.length > 1) {
      offer(`${t('A flag on which one?', 'Un drapeau sur quelle cible ?')} ${cost}`, siteOptions(scene, sites, post));
    } else if (asksFirst) {
      offer(`${t('New flag:', 'Nouveau drapeau :')} ${typeWords(type)} · ${siteWords(sites[0])}. ${cost}`, [
        [t('Place the flag', 'Poser le drapeau'), () => order(scene, () => post(sites[0]))],
      ]);
    } else {
      await post(sites[0]);
    }
  });

/** The flag keeps its tick, its reward and its raises. @param {Scene} scene @param {number} index @param {Api['Tile']} position */
export const move = (scene, index, position) =>
  order(scene, async () => {
    const { type } = (scene.world.flags ?? [])[index];
    const preview = await previewOf(scene, { type, position });
    const sites = sitesOf(preview, position);
    const moveTo = (/** @type {Site} */ site) =>
      editIfAccepted(scene, withFlag(scene.world, index, { position: undefined, target: undefined, ...site }), {});
    if (preview.obstacle) offer(`${t('Not moved:', 'Déplacement refusé :')} ${obstacleWords(preview.obstacle)}.`);
    else if (sites.length > 1) offer(t('To which one?', 'Sur quelle cible ?'), siteOptions(scene, sites, moveTo));
    else await moveTo(sites[0]);
  });

/** Takes a flag out of the world, as if it had never been placed. @param {Api['SimulatedWorld']} world @param {number} index */
export const remove = (world, index) =>
  edit({ flags: world.flags?.toSpliced(index, 1) }, { selected: String(Math.max(0, index - 1)) });

/** @param {number} amount */
export const topUpWords = (amount) =>
  t(`Start the treasury with ${gold(amount)} more`, `Ajouter ${gold(amount)} au trésor de départ`);

/**
 * Makes all the raises at the tick on show, or none of them, and then says why.
 * @param {Scene} scene @param {number} index @param {number[]} amounts
 * @param {Api['SimulatedWorld']} others Edits that are made together with the raises.
 * @param {number} tickToShow
 */
export const raise = (scene, index, amounts, others = {}, tickToShow = scene.frame.tick) =>
  order(scene, async () => {
    const { tick } = scene.frame;
    const earlier = (scene.world.flags ?? [])[index].raises ?? [];
    const raises = [...earlier, ...amounts.map((amount) => ({ tick, amount }))];
    const changes = { ...others, ...withFlag(scene.world, index, { raises }) };
    const { refusals } = await consult(scene, { changes });
    const refusal = refusals?.find((one) => one.bounty === String(index) && (one.raise ?? -1) >= earlier.length);
    if (!refusal) return edit(changes, { tick: tickToShow });

    const sum = (/** @type {{amount: number}[]} */ some) => some.reduce((total, { amount }) => total + amount, 0);
    const cost = sum(raises.slice(earlier.length));
    const missing = sum(raises.slice(refusal.raise)) - refusal.treasury;
    const treasury = (others.treasury ?? treasuryOf(scene)) + missing;
    offer(
      `${t('Not raised:', 'Augmentation refusée :')} ${reasonWords({ ...refusal, cost, treasury: cost - missing })}.`,
      refusal.reason === 'treasuryTooLow'
        ? [[topUpWords(missing), () => raise(scene, index, amounts, { ...others, treasury }, tickToShow)]]
        : [],
    );
  });

/** @param {Api['InspectedFlag']} flag */
function cancellingWords({ panel, cancellation: { toTreasury, forfeited, shares } }) {
  const walkers = shares.reduce((sum, share) => sum + share.gold, 0);
  return panel.type === 'warning'
    ? t('Cancel this warning? Its fee is not returned.', 'Annuler cet avertissement ? Ses frais ne sont pas rendus.')
    : t(
        `Cancel this flag? Refund: ${gold(toTreasury)}. To the heroes on their way: ${gold(walkers)}. Forfeited: ${gold(forfeited)}.`,
        `Annuler ce drapeau ? Remboursé : ${gold(toTreasury)}. Aux héros en route : ${gold(walkers)}. Perdu : ${gold(forfeited)}.`,
      );
}

/** Shows what cancelling would refund, and asks for confirmation. @param {Scene} scene @param {number} index */
export const cancel = (scene, index) =>
  order(scene, async () => {
    const found = (await consult(scene)).flags.find(({ panel }) => panel.id === String(index));
    if (!found) return offer(t('This flag is not on the map now.', "Ce drapeau n'est pas sur la carte en ce moment."));
    const { tick } = scene.frame;
    const cancelled = withFlag(scene.world, index, { cancelTick: tick });
    offer(cancellingWords(found), [
      [t('Cancel the flag', 'Annuler le drapeau'), () => edit(cancelled, { tick, selected: String(index) })],
    ]);
  });
