// Whose key is in use, as the service sees it.
import { isKeyRefused, key, Question } from './api.js';

/** @type {Question<Api['CallerKey']>} */
const caller = new Question();

/** @returns {Api['CallerKey'] | undefined} */
export const currentCaller = () => (key && !isKeyRefused ? caller.ask('caller').answer : undefined);

/** A key that has not been checked yet is given the benefit of the doubt. */
export const mayDesign = () => Boolean(key) && !isKeyRefused && currentCaller()?.role !== 'game';
