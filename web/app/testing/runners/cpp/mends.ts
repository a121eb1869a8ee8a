import { diagnosticsIn } from '../diagnostics.ts';

// GCC with its library takes some code that Clang with libc++ refuses. Clang's own errors say where.

/** Gives the line anew, from what is before and after the error's column. */
type Mend = (before: string, after: string) => string;

const MENDS: [error: RegExp, mend: Mend][] = [
  // A global `next` or `size`, which a later standard took.
  [/^reference to '\w+' is ambiguous/, (before, after) => `${before} ::${after}`],
  [/^extra qualification/, (before, after) => before.replace(/\w+\s*::\s*$/, '') + after],
  [
    /^a type specifier is required/,
    (before, after) => before + after.replace(/^main\b/, 'signed main'),
  ],
  [/^'main' must return 'int'/, (before, after) => before + after.replace(/^void\b/, 'signed')],
  [
    /^variable-sized object may not/,
    (before, after) => before + after.replace(/\{\s*(0|false)\s*\}/, '{}'),
  ],
  // libc++ sorts through const references.
  [
    /'this' argument has type 'const .*not marked const/,
    (before, after) => before + after.replace(/^(operator\s*[<>][^)]*\))(?!\s*const)/, '$1 const'),
  ],
];

/** The source with each error of those kinds mended, on the same lines. */
export function mended(text: string, log: string): string {
  const lines = text.split('\n');
  const done = new Set<string>();
  // From the right, so that the columns still to come stay true.
  for (const { line, column, text: words } of diagnosticsIn(log).sort(
    (a, b) => b.column - a.column,
  )) {
    const mend = MENDS.find(([error]) => error.test(words))?.[1];
    const old = lines[line - 1];
    if (!mend || old === undefined || done.has(`${line}:${column}`)) continue;
    done.add(`${line}:${column}`);
    lines[line - 1] = mend(old.slice(0, column - 1), old.slice(column - 1));
  }
  return lines.join('\n');
}

/** `text`, but with each line that has an error as it was in `original`. */
export function restored(text: string, original: string, log: string): string {
  const faulty = new Set(diagnosticsIn(log).map(({ line }) => line - 1));
  const lines = original.split('\n');
  return text
    .split('\n')
    .map((line, index) => (faulty.has(index) ? lines[index] : line))
    .join('\n');
}
