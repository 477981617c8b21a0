// A design tool's calls: rules out and in as YAML and CSV, and a publish that names the version it builds on.
import { connect, file, ok } from './client.js';

const api = connect(process.env.GUERDON_URL, process.env.GUERDON_KEY);
const name = 'example-typescript';

const defaults = { path: { ref: 'default@1' } };
const yaml = ok(await api.GET('/v1/rulesets/{ref}/export', { params: defaults, parseAs: 'text' }));
const anyVersion = { path: { name }, header: { 'If-Match': '*' } };
ok(await api.POST('/v1/rulesets/{name}/import', { params: anyVersion, ...file('application/yaml', yaml) }));
const { response } = await api.GET('/v1/rulesets/{ref}', { params: { path: { ref: name } } });
const thisVersion = { path: { name }, header: { 'If-Match': response.headers.get('ETag') ?? '' } };

// With `replace`, a row that the file lacks becomes a null in the merge patch.
const path = { table: 'races' };
const races = ok(await api.POST('/v1/exports/{table}', { params: { path }, body: { ruleset: name }, parseAs: 'text' }));
const edited = file('text/csv', races.replace(/^imp,.*\r?\n/m, ''));
const { overrides } = ok(
  await api.POST('/v1/imports/{table}', { params: { path, query: { replace: name } }, ...edited }),
);
const version = ok(await api.POST('/v1/rulesets/{name}/versions', { params: thisVersion, body: { overrides } }));

const sinceDefaults = { path: { ref: version.ruleset }, query: { from: 'default@1' } };
const diff = ok(await api.GET('/v1/rulesets/{ref}/diff', { params: sinceDefaults }));
for (const change of diff.changes) console.log(`${change.pointer} is ${change.kind}.`);
