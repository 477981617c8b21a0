import { settingsOf } from '../core/address.js';

export const settings = settingsOf('rulesets', { tab: 'tables', table: '', version: 0, note: '', everything: false });
