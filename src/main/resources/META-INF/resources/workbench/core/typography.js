/**
 * A sentence from the service, made fit to wrap. French puts a space inside its quotes and before some marks, and a
 * line must not break there.
 * @param {string} sentence
 */
export const typeset = (sentence) => sentence.replace(/ (?=[»:;%])|(?<=«) /g, '\u00a0');
