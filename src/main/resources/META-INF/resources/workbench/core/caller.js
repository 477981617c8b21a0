// Whose key is in use, as the service sees it.
import { isKeyRefused, key, Question } from './api.js';

/** @type {Question<Api['CallerKey']>} */
const caller = new Question();

/** @returns {Api['CallerKey'] | undefined} */
export const currentCaller = () => (key && !isKeyRefused ? caller.ask('caller').answer : undefined);

/** Whether keys of this role are made for one realm. @param {string | undefined} role */
export const hasOneRealm = (role) => role === 'game' || role === 'support';

/** A key that has not been checked yet is given the benefit of the doubt. */
export const mayDesign = () => Boolean(key) && !isKeyRefused && !hasOneRealm(currentCaller()?.role);
