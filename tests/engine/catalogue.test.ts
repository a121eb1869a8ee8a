import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/lib/paths.js';
import readers from '../../web/messages/en/readers.ts';

const read = (...path: string[]) => readFileSync(join(root, ...path), 'utf8');
const sources = readdirSync(join(root, 'wasm'), { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.[ch]pp$/.test(name))
  .map((name) => read('wasm', name).replace(/^\s*\/\/.*|(static_)?assert\([^;]*;|'\\?.'/gm, ''));
const literals = sources.flatMap((code) =>
  [...code.matchAll(/"((?:[^"\\\n]|\\.)*)"/g)].map((match) => match[1]!),
);
/** Each message's id, then the names in the braces that follow it. */
const signatures = sources.flatMap((code) =>
  [...code.matchAll(/"((?:read|check|view)\.\w+)"(?:,(?:\s*\{\},)?\s*\{(\{"[^;]*?\})\})?/g)].map(
    ([, id, numbers = '']) => [id!, ...(numbers.match(/(?<=\{")\w+/g) ?? [])],
  ),
);
const catalogue: Record<string, string | Record<string, string>> = readers;

it('has each message of the C++, with the same placeholders', () => {
  expect(signatures.length).toBeGreaterThan(50);
  for (const [id, ...names] of signatures) {
    expect(Object.keys(catalogue)).toContain(id);
    const sentence = catalogue[id!]!;
    if (typeof sentence !== 'string') expect(names, id).toContain('count');
    for (const form of typeof sentence === 'string' ? [sentence] : Object.values(sentence)) {
      const values = [...form.matchAll(/\{(\w+)\}/g)].map((match) => match[1]);
      expect(new Set(values.filter((placeholder) => placeholder !== 'text')), id).toEqual(
        new Set(names),
      );
    }
  }
});

it('has no message that is never said', () => {
  const host = read('web/engine/failures.ts');
  const said = new Set(signatures.map(([id]) => id));
  const unused = Object.keys(catalogue).filter((id) => !said.has(id) && !host.includes(`'${id}'`));
  expect(unused).toEqual([]);
});

it('leaves no sentence in the C++', () => {
  expect(literals.filter((literal) => /[A-Za-z]{2} [a-z]+\.( |$)/.test(literal))).toEqual([]);
});
