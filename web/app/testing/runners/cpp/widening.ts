import { CPP, withoutComments } from '../../../../judge/sources/dialects.ts';

// `long` and `size_t` have 64 bits on a judge's Linux, and 32 in WebAssembly.

type Change = [narrow: RegExp, wide: string];

const LONGS: Change[] = [
  [
    /(?<!\blong\s+(?:unsigned\s+|signed\s+|int\s+)?|\bdouble\s+)\blong\b(?!\s+(?:unsigned\s+|signed\s+|int\s+)?(?:long|double)\b)/g,
    'long long',
  ],
  [/\b((?:0x[\da-f']+|\d[\d']*)u?)l(u?)\b/gi, '$1LL$2'],
  [/\b(U?L)ONG_(MAX|MIN)\b/g, '$1LONG_$2'],
  [/\b(__builtin_(?:popcount|parity|clz|ctz|ffs)|atol?|(?:str|s)tou?)l\b/g, '$1ll'],
  [/\bto_ulong\b/g, 'to_ullong'],
];

const SIZES: Change[] = [
  [/(?:\bstd::|\b)(?:size_t|uintptr_t|uint_fast(?:16|32)_t)\b/g, 'unsigned long long'],
  [/(?:\bstd::|\b)(?:ssize_t|ptrdiff_t|intptr_t|int_fast(?:16|32)_t)\b/g, 'long long'],
];

const FORMATS: Change = [/(%[-+\d]*)[lz](?=[diuxX])/g, '$1ll'];

const changed = (text: string, changes: Change[]) =>
  changes.reduce((each, [narrow, wide]) => each.replace(narrow, wide), text);

function has(text: string, changes: Change[]): boolean {
  const code = withoutComments(text, CPP);
  return changed(code, changes) !== code;
}

export const usesLong = (text: string): boolean => has(text, LONGS);
export const usesNarrowTypes = (text: string): boolean => has(text, [...LONGS, ...SIZES]);

/** The same lines, with 64 bits wherever Linux has them. */
export const widened = (text: string): string => changed(text, [...LONGS, ...SIZES, FORMATS]);
