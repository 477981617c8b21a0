import { inWords, t } from '../core/language.js';

export const roleNames = () => ({
  designer: t('Designer', 'Concepteur'),
  game: t('Game server', 'Serveur de jeu'),
  support: 'Support',
  admin: t('Admin', 'Administrateur'),
});

/** @param {string} role */
export const roleName = (role) => inWords(roleNames(), role);

/** @param {string} role */
export const roleRights = (role) =>
  inWords(
    {
      designer: t(
        'Reads and publishes rulesets, and plays in sandboxes.',
        'Lit et publie les jeux de règles, et joue dans les bacs à sable.',
      ),
      game: t('Pays the players of one realm.', "Paie les joueurs d'un seul monde."),
      support: t(
        'Looks after the players of one realm, on the Realms page: reads, grants, reverses, exports and erases. The ledger records each change under the name of the key.',
        "S'occupe des joueurs d'un seul monde, sur la page Mondes : consulte, donne, annule, exporte et efface. Le registre inscrit chaque changement au nom de la clé.",
      ),
      admin: t('Does everything, and manages keys.', 'Peut tout faire, et gère les clés.'),
    },
    role,
  );
