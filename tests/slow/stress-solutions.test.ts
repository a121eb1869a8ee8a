import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { HABITS } from '../cli/habits.ts';
import { listing, PATIENTLY, solution, stress } from '../cli/solutions.ts';
import { scratchFolder, writeFiles } from '../support/paths.ts';
import { execute } from '../support/processes.ts';

const folder = scratchFolder();

it.each([
  ['xorlife', 'the editorial’s C++', listing('xorlife.cpp')],
  ['xorlife', 'the editorial’s Python', listing('xorlife.py')],
  ['xorlife', 'a C++ class', solution('class.cpp')],
  ['xorlife', 'a Python class', solution('class.py')],
  ['xorlife', 'a Java class', solution('class.java')],
  ['mines', 'the editorial’s C++', listing('mines.cpp')],
  ['mines', 'the editorial’s Python', listing('mines.py')],
  ['mines', 'Java', solution('mines.java')],
  ['mines', 'JavaScript', solution('mines.cjs')],
])('stress passes a right solution of %s: %s', { timeout: 900_000 }, (puzzle, _, source) => {
  const { status, stdout, stderr } = stress(folder, [puzzle, ...PATIENTLY, source]);
  expect(status, stdout + stderr).toBe(0);
});

it.for(HABITS)(
  'stress passes %s, and touches no file beside it',
  { timeout: 900_000 },
  ([name, puzzle, source]) => {
    const own = join(folder, '我的 题解');
    writeFiles(own, { [name]: source, 'b.out': 'mine', 'output.txt': 'mine' });
    const { status, stdout, stderr } = stress(own, [puzzle, ...PATIENTLY, name]);
    expect(status, stdout + stderr).toBe(0);
    for (const file of ['b.out', 'output.txt'])
      expect(readFileSync(join(own, file), 'utf8')).toBe('mine');
  },
);

const AS_MACOS = { CXX: 'clang++', CXXFLAGS: '-stdlib=libc++' };
const hasLibcxx =
  execute('sh', ['-c', `${AS_MACOS.CXX} ${AS_MACOS.CXXFLAGS} -xc++ -E -`], {
    input: '#include <vector>',
  }).status === 0;

it.skipIf(!hasLibcxx).for(HABITS.filter(([name]) => ['next.cpp', 'windows.cpp'].includes(name)))(
  'stress passes %s under Clang with libc++, as on macOS',
  { timeout: 900_000 },
  ([name, puzzle, source]) => {
    writeFiles(folder, { [name]: source });
    const { status, stdout, stderr } = stress(folder, [puzzle, ...PATIENTLY, name], AS_MACOS);
    expect(status, stdout + stderr).toBe(0);
  },
);
