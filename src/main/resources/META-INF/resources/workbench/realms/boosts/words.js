import { language, number, t } from '../../core/language.js';

/** @param {Api['RealmModifier']} boost */
export function effectOf({ xpPercent, goldPercent, dropPercent }) {
  /** @type {[string, number][]} */
  const effects = [
    ['XP', xpPercent],
    [t('Gold', 'Or'), goldPercent],
    [t('Drops', 'Butin'), dropPercent],
  ];
  const changed = effects.filter(([, percent]) => percent !== 100);
  return (
    changed.map(([what, percent]) => `${what} ×${number(percent / 100, 9)}`).join(' · ') || t('No effect', 'Sans effet')
  );
}

/** @param {string | undefined} instant */
export const inUtc = (instant) =>
  instant
    ? new Date(instant).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' })
    : '–';
