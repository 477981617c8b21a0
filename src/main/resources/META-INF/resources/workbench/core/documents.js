// Reads JSON documents and makes changed copies of them. Keys come from users, so only own properties count.

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {any} document @param {string[]} path @returns {any} */
export const valueAt = (document, path) =>
  path.reduce((node, name) => (isObject(node) && Object.hasOwn(node, name) ? node[name] : undefined), document);

/** `undefined` removes the value. @param {any} document @param {string[]} path @param {unknown} value @returns {any} */
export function withValue(document, path, value) {
  if (path.length === 0) return value;
  const fields = new Map(Object.entries(isObject(document) ? document : {}));
  const changed = withValue(fields.get(path[0]), path.slice(1), value);
  if (changed === undefined) fields.delete(path[0]);
  else fields.set(path[0], changed);
  return Object.fromEntries(fields);
}

/** Applies a JSON merge patch (RFC 7396). @param {any} document @param {any} patch @returns {any} */
export function patched(document, patch) {
  if (!isObject(patch)) return patch ?? undefined;
  const fields = new Map(Object.entries(isObject(document) ? document : {}));
  for (const [name, change] of Object.entries(patch)) {
    if (change === null) fields.delete(name);
    else fields.set(name, patched(fields.get(name), change));
  }
  return Object.fromEntries(fields);
}

/** The least merge patch from one to the other, or `undefined` if they are equal. @param {any} from @param {any} to @returns {any} */
export function patchBetween(from, to) {
  if (from === to) return undefined;
  if (!isObject(from) || !isObject(to)) return same(from, to) ? undefined : (to ?? null);
  const changes = [...new Set([...Object.keys(from), ...Object.keys(to)])]
    .map((name) => [name, patchBetween(valueAt(from, [name]), valueAt(to, [name]))])
    .filter(([, change]) => change !== undefined);
  return changes.length === 0 ? undefined : Object.fromEntries(changes);
}

/**
 * Makes in `theirs` the changes that lead from `base` to `mine`. Where both changed something, mine wins, whole: two
 * rows that were added under one key are never blended.
 * @param {any} base @param {any} mine @param {any} theirs @returns {{document: any, clashes: string[][]}}
 */
export function merged(base, mine, theirs) {
  if (isEqual(base, mine) || isEqual(mine, theirs)) return { document: theirs, clashes: [] };
  if (isEqual(base, theirs)) return { document: mine, clashes: [] };
  if (![base, mine, theirs].every(isObject)) return { document: mine, clashes: [[]] };
  const fields = [...new Set([...Object.keys(theirs), ...Object.keys(mine)])].map((name) => ({
    name,
    ...merged(valueAt(base, [name]), valueAt(mine, [name]), valueAt(theirs, [name])),
  }));
  return {
    document: Object.fromEntries(
      fields.filter(({ document }) => document !== undefined).map(({ name, document }) => [name, document]),
    ),
    clashes: fields.flatMap(({ name, clashes }) => clashes.map((path) => [name, ...path])),
  };
}

/** Unlike `same`, it ignores the order of fields. @param {unknown} one @param {unknown} other */
export const isEqual = (one, other) => patchBetween(one, other) === undefined;

/** The paths that a patch sets or removes. @param {any} patch @returns {string[][]} */
export const touched = (patch) =>
  Object.entries(patch ?? {}).flatMap(([name, change]) => {
    const inner = isObject(change) ? touched(change) : [];
    return inner.length === 0 ? [[name]] : inner.map((path) => [name, ...path]);
  });

/** @param {string} pointer */
export const pathOf = (pointer) =>
  pointer
    .split('/')
    .slice(1)
    .map((name) => name.replaceAll('~1', '/').replaceAll('~0', '~'));

/** @param {string[]} path @param {string[]} start */
export const startsWith = (path, start) => start.every((name, depth) => path[depth] === name);

/** @param {string[]} one @param {string[]} other */
export const overlap = (one, other) => startsWith(one, other) || startsWith(other, one);
