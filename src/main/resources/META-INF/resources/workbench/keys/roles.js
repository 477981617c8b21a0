import { inWords, t } from '../core/language.js';

export const roleNames = () => ({
  designer: t('Designer', 'Concepteur'),
  game: t('Game server', 'Serveur de jeu'),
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
      admin: t('Does everything, and manages keys.', 'Peut tout faire, et gère les clés.'),
    },
    role,
  );
