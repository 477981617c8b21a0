import { settingsOf } from '../core/address.js';

export const settings = settingsOf('levels', {
  tab: 'curves',
  track: '',
  award: '',
  monster: '',
  level: -1,
  partySize: 1,
  xpPercent: 100,
  killsPerHour: 60,
  inputs: /** @type {Record<string, string>} */ ({}),
  hunt: /** @type {{monster: string, fromLevel: number, toLevel: number, weight: number}[]} */ ([]),
});
