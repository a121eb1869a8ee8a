/** C runs as `cpp` does. An `other` language can't run in the page. */
export const LANGUAGES = ['cpp', 'python', 'javascript', 'other'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Runnable = Exclude<Language, 'other'>;

export const ENDINGS: Record<Runnable, string> = { cpp: 'cpp', python: 'py', javascript: 'js' };

/** The surest signs come first. */
const SIGNS: [Language, RegExp][] = [
  ['cpp', /^\s*#\s*include\s*[<"]|^\s*using namespace\b/m],
  [
    'other',
    /^\s*(import (java|kotlin|scala)\.|package [\w.]+;?\s*$|using System|(fn|func|fun) main\s*\(|program \w+;)/m,
  ],
  [
    'other',
    /^\s*(public\s+)?static\s+void\s+[mM]ain\s*\(|^\s*public\s+(final\s+)?(class|long)\b|^\s*(begin|end\.)\s*$/m,
  ],
  [
    'python',
    /^\s*(def \w+\(.*|(class|for|while|if) [^{;]*):\s*(#.*)?$|^(from \S+ )?import [\w, .*]+$/m,
  ],
  ['cpp', /^\s*((int|signed|void) main\s*\(|public:|long long\b)/m],
  [
    'javascript',
    /\brequire\(|\bconsole\.|\bprocess\.|^\s*(const|let|var|function|export|import)\b|\bBigInt\b|\b\d+n\b|^\s*class \w+\s*\{/m,
  ],
  ['python', /\b(print|input)\s*\(|^\s*print\b|^\s*(while|for)\b.*:/m],
  ['javascript', /^\s*(while|for)\s*\(/m],
];

export const languageOf = (text: string): Language | undefined =>
  SIGNS.find(([, sign]) => sign.test(text))?.[0];

export const isSourceName = (name: string): boolean =>
  /\.(c|cc|cpp|cxx|c\+\+|py|[cm]?js|java|kt|rs|go|cs|pas)$/i.test(name);
