// Publishing has no idempotency key. So when a request is refused because its version exists, that version is read: it
// may be the work of an earlier try, whose answer was lost.
import { askAgain, call, isRefusal } from '../core/api.js';
import { isEqual } from '../core/documents.js';

/** The rules that were sent for each version, until it is known what became of them. @type {Map<string, unknown[]>} */
const sent = new Map();

/**
 * @param {string} ref The version that the request would make.
 * @param {unknown} rules @param {string} codeIfTaken @param {() => Promise<Api['RulesetVersion']>} request
 * @returns {Promise<Api['RulesetVersion']>} It has the rules of an earlier try if that one got through.
 */
async function publishedAs(ref, rules, codeIfTaken, request) {
  const tries = [...(sent.get(ref) ?? []), rules];
  sent.set(ref, tries);
  try {
    const version = await request().catch(async (failure) => {
      const found = isRefusal(failure, codeIfTaken) && (await call(`rulesets/${ref}`));
      if (found && tries.some((tried) => isEqual(found.rules, tried))) return found;
      throw failure;
    });
    sent.delete(ref);
    return version;
  } finally {
    askAgain();
  }
}

/** @param {Api['RulesetVersion']} latest @param {object} body @param {unknown} rules What the body comes to. */
export const publishAfter = ({ name, version, ruleset }, body, rules) =>
  publishedAs(`${name}@${version + 1}`, rules, 'ifMatchStale', () =>
    call(`rulesets/${name}/versions`, body, { headers: { 'If-Match': `"${ruleset}"` } }),
  );

/** @param {string} name @param {object} body @param {unknown} rules What the body comes to. */
export const publishFirst = (name, body, rules) =>
  publishedAs(`${name}@1`, rules, 'rulesetExists', () => call('rulesets', { name, ...body }));
