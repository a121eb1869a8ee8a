import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { scratchFolder } from '../support/paths.ts';
import { execute, oddgrid } from '../support/processes.ts';
import { compile } from './solutions.ts';

// Each package is unpacked by Python, and read by the conventions in its judge's source.

const scratch = scratchFolder();
const NUMBERS = Array.from({ length: 40 }, (_, index) => index + 1);
const OUTPUTS = { right: 'X.XX\n.X..\n', wrong: 'XXXX\nXXXX\n', malformed: 'garbage' };

function packageOf(puzzle: string, judge: string) {
  const [zip, folder] = [
    join(scratch, `${puzzle}-${judge}.zip`),
    join(scratch, `${puzzle}-${judge}`),
  ];
  expect(oddgrid(['tests', puzzle, zip, '--judge', judge]).status).toBe(0);
  expect(execute('python3', ['-m', 'zipfile', '-e', zip, folder]).status).toBe(0);
  const at = (path: string) => join(folder, path);
  const read = (path: string) => readFileSync(at(path), 'utf8');
  return {
    at,
    read,
    list: (path = '') => readdirSync(at(path)).sort(),
    /** How its checker ends for each of `OUTPUTS`, which is both in a file and on standard input. */
    check: (source: string, wordsFor: (output: string) => string[]) => {
      const checker = compile(source, at('../checker'), ['-std=c++14', '-O0']);
      return Object.values(OUTPUTS).map((input) => {
        writeFileSync(at('../output'), input);
        return execute(checker, wordsFor(at('../output')), { input });
      });
    },
  };
}

const numbered = NUMBERS.flatMap((number) => [`${number}.in`, `${number}.out`]);

describe('Kattis', () => {
  it('has a checker that exits 42 or 43', () => {
    const { at, read, check } = packageOf('mines', 'kattis');
    expect(parse(read('problem.yaml'))).toMatchObject({
      validation: 'custom',
      limits: { memory: 256 },
    });
    const words = [at('data/sample/01.in'), at('data/sample/01.ans'), `${scratch}/`];
    const ends = check(at('output_validators/checker/checker.cpp'), () => words);
    expect(ends.map(({ status }) => status)).toEqual([42, 43, 43]);
    expect(read('../judgemessage.txt')).toContain('Row 1');
  });

  it('has samples apart, and a validator that takes every test and no sloppy one', () => {
    const { at, read, list } = packageOf('xorlife', 'kattis');
    expect([list('data/sample').length, list('data/secret').length]).toEqual([8, 72]);
    const validate = (input: string) =>
      execute('python3', [at('input_validators/validate.py')], { input }).status;
    const inputs = ['data/sample/01.in', 'data/secret/40.in'].map(read);
    const sloppy = [
      '1 1 1\no',
      '1 1 01\no\n',
      '1 1 1000000001\no\n',
      '1 2 1\no\n',
      '1 1 1\r\no\r\n',
      '',
    ];
    expect([...inputs, ...sloppy].map(validate)).toEqual([42, 42, ...sloppy.map(() => 43)]);
    expect(read('problem_statement/problem.en.tex').replace(/^\\.*/gm, '')).toMatch(
      /^[\w\s.,:?-]+$/,
    );
  });
});

it('Hydro’s tests fit its total time, and its checker begins with "ok "', () => {
  const { at, read, list, check } = packageOf('mines', 'hydro');
  const config = parse(read('mines/testdata/config.yaml')) as {
    time: string;
    checker: string;
    subtasks: [{ cases: { input: string; output: string }[] }];
  };
  const named = config.subtasks[0].cases.flatMap(({ input, output }) => [input, output]);
  expect(list('mines/testdata')).toEqual([...named, config.checker, 'config.yaml'].sort());
  expect(parseInt(config.time) * NUMBERS.length).toBeLessThanOrEqual(60_000);
  expect(read('mines/problem.md')).toContain(`\`\`\`input1\n${read('mines/testdata/1.in')}\`\`\``);
  const data = (name: string) => at(`mines/testdata/${name}`);
  const ends = check(data(config.checker), (output) => [data('1.in'), output, data('1.out')]);
  expect(ends.map(({ stderr }) => stderr.startsWith('ok '))).toEqual([true, false, false]);
});

it('QingdaoU’s tests count from 1, and its checker exits 0 or 1', () => {
  const { at, read, list, check } = packageOf('mines', 'qduoj');
  expect(list('1/testcase')).toEqual(numbered.toSorted());
  const { spj, samples } = JSON.parse(read('1/problem.json')) as {
    spj: { code: string };
    samples: unknown;
  };
  expect(samples).toEqual([{ input: read('1/testcase/1.in'), output: read('1/testcase/1.out') }]);
  writeFileSync(at('spj.cpp'), spj.code);
  const ends = check(at('spj.cpp'), (output) => [at('1/testcase/1.in'), output]);
  expect(ends.map(({ status }) => status)).toEqual([0, 1, 1]);
});

it('Luogu’s zip has no file that Luogu does not know', () => {
  const { read, list } = packageOf('mines', 'luogu');
  expect(list()).toEqual([...numbered, 'checker.cpp', 'config.yml'].sort());
  expect(parse(read('config.yml'))).toMatchObject({
    '40.in': { timeLimit: 2000, memoryLimit: 262_144 },
  });
});

it('an unknown judge is refused with the names of the others', () => {
  expect(oddgrid(['tests', 'mines', scratch, '--judge', 'hustoj']).stderr).toContain(
    'kattis, hydro, qduoj, luogu',
  );
});
