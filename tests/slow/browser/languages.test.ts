import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { countIn, READS_WORDS, run } from '../../browser/judge-support.ts';
import { HABITS } from '../../cli/habits.ts';
import { listing, solution } from '../../cli/solutions.ts';
import { LONG, useJudge } from './planted.ts';

const judge = useJudge();
const read = (path: string) => readFileSync(path, 'utf8');

it.for<(typeof HABITS)[number]>([
  ...(['xorlife', 'mines'] as const).flatMap((puzzle) =>
    [`${puzzle}.cpp`, `${puzzle}.py`].map((name): (typeof HABITS)[number] => [
      name,
      puzzle,
      read(listing(name)),
    ]),
  ),
  ['class.cpp', 'xorlife', read(solution('class.cpp'))],
  ['class.py', 'xorlife', read(solution('class.py'))],
  ['mines.cjs', 'mines', read(solution('mines.cjs'))],
  ['BigInt', 'xorlife', `${READS_WORDS}${countIn('BigInt')}console.log(String(count(field, +k)));`],
  ...HABITS,
])('the page accepts %s', LONG, async ([, puzzle, source]) => {
  const { verdict, words } = await judge(puzzle, source);
  expect(verdict, words).toBe('accepted');
});

const cpp = (body: string, head = '') =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${head}\nint main() {\n${body}\n}`;

it.for([
  [
    'an int that overflows',
    read(listing('xorlife.cpp')).replaceAll('long long', 'int'),
    'wrong',
    'Line 67 has a signed overflow',
  ],
  [
    'no return',
    '#include <string>\n#include <vector>\nstruct XorLife { int count(std::vector<std::string> f, int k) {} };',
    'crash',
    'line 3 ends with no return',
  ],
  [
    'a misspelt name',
    cpp('cout << cuont;'),
    'compile',
    "solution.cpp:5:9: error: use of undeclared identifier 'cuont'",
  ],
  [
    'a GNU tree',
    cpp('__gnu_cxx::crope text;', '#include <ext/rope>'),
    'unsupported',
    'might with GCC',
  ],
  [
    'a throw that is caught',
    cpp('try { throw 1; } catch (int) {}'),
    'unsupported',
    'catch doesn’t work',
  ],
  ['a throw that is not', cpp('throw 1;'), 'crash', 'nothing caught it'],
  [
    'deep recursion in C++',
    cpp(
      'cout << deep(1000000);',
      'volatile int depth; int deep(int n) { return n ? depth = deep(n - 1) : 0; }',
    ),
    'unsupported',
    'deeper than a browser allows',
  ],
  [
    'an endless loop in C++',
    cpp('cerr << "began"; for (volatile int x;;) x = 0;'),
    'time',
    'began',
  ],
  [
    'a runaway in C++',
    cpp('vector<string> all; for (;;) all.emplace_back(1 << 20, 0);'),
    'memory',
    '1,024 MB',
  ],
  ['a slip in Python', 'import sys\nprint(1', 'compile', 'solution.py:2'],
  ['a crash in Python', 'import sys\nprint([][0])', 'crash', 'print([][0])'],
  ['Python 2', 'import sys\nprint 5', 'unsupported', 'Python 2'],
  ['NumPy', 'import numpy', 'unsupported', 'It uses numpy'],
  ['an endless loop in Python', 'while True: pass', 'time', 'for this device and language'],
  ['a runaway in Python', 'a = []\nwhile True: a.append([0] * 10**7)', 'memory', '1,024 MB'],
  ['an endless loop in JavaScript', 'while (true) {}', 'time', 'time limit'],
  [
    'a runaway in JavaScript',
    'const a = []; for (;;) a.push(new Array(1e6).fill(1.5));',
    'memory',
    '1,024 MB',
  ],
  [
    'a count in a float',
    `${READS_WORDS}${countIn('Number')}console.log(count(field, +k));`,
    'wrong',
    'but the count is 13412627932037093',
  ],
])('the page judges %s', LONG, async ([, source, expected, said]) => {
  const { verdict, words } = await judge('xorlife', source!);
  expect([verdict, words]).toEqual([expected, expect.stringContaining(said!)]);
});

it('a compiler is downloaded once', LONG, async () => {
  const { page, server } = await judge('mines', 'print(-1)');
  const before = server.requests.length;
  await page.reload();
  await page.getByText('Your code runs in your browser').waitFor();
  expect((await run(page)).verdict).toBe('wrong');
  expect(server.requests.slice(before).filter((path) => path.includes('compilers'))).toEqual([]);
});
