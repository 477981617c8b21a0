import { t } from '../core/language.js';

/** A monster is killed, and a table by itself is drawn. @param {{table?: string}} [answer] */
export const triesIn = (answer) =>
  answer?.table
    ? {
        unit: t('draw|draws', 'tirage|tirages'),
        many: t('Draws', 'Tirages'),
        each: t('per draw', 'par tirage'),
        hundred: t('in 100 draws', 'pour 100 tirages'),
      }
    : {
        unit: t('kill|kills', 'victoire|victoires'),
        many: t('Kills', 'Victoires'),
        each: t('per kill', 'par victoire'),
        hundred: t('in 100 kills', 'pour 100 victoires'),
      };
