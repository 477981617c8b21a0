// The types that the workbench's JSDoc names without importing them.
type Api = import('../target/contract.d.ts').components['schemas'];
type Workspace = import('../src/main/resources/META-INF/resources/workbench/core/draft.js').Workspace;
type Choice = { ruleset: string; overrides?: Record<string, any> };
type Binding<T> = { value: T; set: (value: T) => unknown };
