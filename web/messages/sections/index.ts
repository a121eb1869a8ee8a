// For the types and the tests. Code imports each section from its own file, so that a bundler can
// leave it out, or load it with the part that says it.

export * from './command.ts';
export * from './dialogs.ts';
export * from './elements.ts';
export * from './engine.ts';
export * from './figures.ts';
export * from './gathering.ts';
export * from './judge.ts';
export * from './library.ts';
export * from './page.ts';
export * from './stills.ts';
export * from './testing.ts';
export * from './tutorials.ts';
