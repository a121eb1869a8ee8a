import { diagnosticsIn } from './diagnostics.ts';

// GCC with its library takes some code that Clang with libc++ refuses. Clang's own errors say where.

/** Gives the line anew, from what is before and after the error's column. */
type Mend = (before: string, after: string) => string;

/** `int a[n] = {0}` loses its initialiser, and gains a pointer whose own initialiser clears it. */
function zeroed(before: string, after: string): string {
  const name = /(\w+)\s*\[\s*$/.exec(before)?.[1];
  // Zero bytes are no empty set or map.
  if (!name || before.includes('<')) return before + after;
  const pointer = `oddgrid_zeroed_${name}`;
  const clear = `(__typeof__(${pointer}))__builtin_memset(${name}, 0, sizeof ${name})`;
  return (
    before + after.replace(/^([^;={]*)=?\s*\{\s*(0|false)?\s*\}/, `$1, *${pointer} = ${clear}`)
  );
}

const MENDS: [error: RegExp, mend: Mend][] = [
  // A global `next` or `size`, which a later standard took.
  [/^reference to '\w+' is ambiguous/, (before, after) => `${before} ::${after}`],
  [/^extra qualification/, (before, after) => before.replace(/\w+\s*::\s*$/, '') + after],
  [
    /^a type specifier is required/,
    (before, after) => before + after.replace(/^main\b/, 'signed main'),
  ],
  [/^'main' must return 'int'/, (before, after) => before + after.replace(/^void\b/, 'signed')],
  [/^variable-sized object may not/, zeroed],
  // libc++ sorts through const references.
  [
    /'this' argument has type 'const .*not marked const/,
    (before, after) => before + after.replace(/^(operator\s*[<>][^)]*\))(?!\s*const)/, '$1 const'),
  ],
];

/** Clang stops at 20 errors, so mending may take a few rounds. */
export const MENDING_ROUNDS = 3;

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
