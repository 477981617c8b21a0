// The ledger's causes, accounts and authors in words. One that a later release adds is shown by its key.
import { inWords, t } from '../core/language.js';
import { html } from '../core/lit.js';
import { asWritten } from '../parts/layout.js';
import { characterLink } from './links.js';

export const causeNames = () => ({
  xpAward: t('XP award', 'Gain d’XP'),
  award: t('Award', 'Gain'),
  kill: t('Kill', 'Victoire'),
  mining: t('Mining', 'Minage'),
  pickup: t('Pickup', 'Ramassage'),
  groundExpiry: t('Expiry on the ground', 'Expiration au sol'),
  voteEnd: t('End of a vote', 'Fin d’un vote'),
  deposit: t('Deposit', 'Dépôt'),
  claim: t('Claim', 'Récupération'),
  mailCollection: t('Mail collection', 'Retrait du courrier'),
  grant: t('Grant', 'Don'),
  consumption: t('Consumption', 'Consommation'),
  transfer: t('Transfer', 'Transfert'),
  dismantling: t('Dismantling', 'Démontage'),
  enchantment: t('Enchantment', 'Enchantement'),
  forgeOrder: t('Forge order', 'Commande à la forge'),
  forgeCollection: t('Forge collection', 'Retrait à la forge'),
  kingdomFounding: t('Kingdom founded', 'Fondation d’un royaume'),
  kingdomImport: t('Kingdom imported', 'Import d’un royaume'),
  kingdomClosure: t('Kingdom closed', 'Fermeture d’un royaume'),
  treasuryPayment: t('Treasury payment', 'Paiement du trésor'),
  bountyPosting: t('Bounty posted', 'Pose d’une prime'),
  bountyRaise: t('Bounty raised', 'Hausse d’une prime'),
  bountySettlement: t('Bounty settled', 'Règlement d’une prime'),
  heroIncome: t('Hero’s income', 'Revenu d’un héros'),
  heroSpending: t('Hero’s spending', 'Dépense d’un héros'),
  heroDeparture: t('Hero’s departure', 'Départ d’un héros'),
  transaction: 'Transaction',
  purchase: t('Purchase', 'Achat'),
  reversal: t('Reversal', 'Annulation'),
  characterImport: t('Character imported', 'Import d’un personnage'),
  erasure: t('Erasure', 'Effacement'),
});

/** A reason is the game's own word, or else the cause of a command that gave none. @param {string} causeOrReason */
export const causeName = (causeOrReason) => inWords(causeNames(), causeOrReason);

/** @param {string} reason */
export const reasonInWords = (reason) => (Object.hasOwn(causeNames(), reason) ? causeName(reason) : asWritten(reason));

/** Where things enter the game, and where they leave it. */
const sourceAndSinkNames = () => ({
  experience: t('Experience', 'Expérience'),
  monsters: t('Monsters', 'Monstres'),
  mines: 'Mines',
  grants: t('Grants', 'Dons'),
  deposits: t('Deposits', 'Dépôts'),
  dismantling: t('Dismantling', 'Démontage'),
  newKingdoms: t('New kingdoms', 'Nouveaux royaumes'),
  savedGames: t('Saved games', 'Parties sauvegardées'),
  kingdomIncome: t('Kingdoms’ income', 'Revenus des royaumes'),
  heroIncome: t('Heroes’ income', 'Revenus des héros'),
  grantedBounties: t('Granted bounties', 'Primes offertes'),
  deeds: t('Deeds', 'Exploits'),
  tables: t('Drop tables', 'Tables de butin'),
  offers: t('Offers', 'Offres'),
  imports: 'Imports',
  levels: t('Level rewards', 'Récompenses de niveau'),
  death: t('Death', 'Mort'),
  decay: t('Left on the ground', 'Abandon au sol'),
  erased: t('Erasures', 'Effacements'),
  consumed: t('Consumption', 'Consommation'),
  enchantment: t('Enchantment', 'Enchantement'),
  forge: 'Forge',
  kingdomSpending: t('Kingdoms’ spending', 'Dépenses des royaumes'),
  heroSpending: t('Heroes’ spending', 'Dépenses des héros'),
  warningFees: t('Warning fees', 'Frais d’avertissement'),
  forfeitedBounties: t('Forfeited bounties', 'Primes perdues'),
  departedHeroes: t('Departed heroes', 'Héros partis'),
  closedKingdoms: t('Closed kingdoms', 'Royaumes fermés'),
});

const characterAccountNames = () => ({
  character: t('Balance', 'Solde'),
  bag: t('Bag', 'Sac'),
  lootList: t('Loot list', 'Liste de butin'),
  mail: t('Mail', 'Courrier'),
  externalBag: t('Bag kept by the game', 'Sac tenu par le jeu'),
});

const otherAccountNames = () => ({
  ground: t('Ground', 'Sol'),
  vote: 'Vote',
  forge: 'Forge',
  treasury: t('Treasury', 'Trésor'),
  escrow: t('Held for a bounty', 'Réserve d’une prime'),
  hero: t('Hero', 'Héros'),
});

/** @param {Api['LedgerAccount']} account @returns {string | undefined} */
export const characterOf = ({ kind, owner }) => (Object.hasOwn(characterAccountNames(), kind) ? owner : undefined);

/** @param {Api['LedgerAccount']} account */
export function accountInWords(account) {
  const { kind, owner } = account;
  const [name, detail] =
    kind === 'source' || kind === 'sink'
      ? [inWords(sourceAndSinkNames(), owner), t('Outside the game', 'Hors du jeu')]
      : characterOf(account)
        ? [characterLink(owner), inWords(characterAccountNames(), kind)]
        : [inWords(otherAccountNames(), kind), asWritten(owner)];
  return html`${name} <small class="stats clipped">${detail}</small>`;
}

/** @param {string | undefined} by An entry of release 1.0.0 has none. */
export function authorInWords(by) {
  if (by === 'player') return t('The player', 'Le joueur');
  return by === 'timer' ? t('A timer', 'Une minuterie') : asWritten(by ?? '–');
}
