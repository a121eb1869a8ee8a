import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { isValidAnswer } from '../support/naive.ts';
import { scratchFolder, writeFiles } from '../support/paths.ts';
import { execute, oddgrid } from '../support/processes.ts';
import { compile } from './solutions.ts';

const folder = scratchFolder();
const at = (...names: string[]) => join(folder, ...names);
const read = (...names: string[]) => readFileSync(at(...names), 'utf8');
const checker = at('checker');
const NAMES = Array.from({ length: 40 }, (_, index) => String(index + 1).padStart(2, '0'));

beforeAll(() => {
  for (const puzzle of ['xorlife', 'mines']) {
    expect(oddgrid(['tests', puzzle, at(puzzle)])).toMatchObject({ status: 0, stdout: '' });
  }
  compile(at('mines/checker.cpp'), checker, ['-std=c++11', '-O1', '-Wall', '-Wextra', '-Werror']);
});

describe('tests', () => {
  it('writes inputs, answers, a README, and for mines a checker', () => {
    const files = [...NAMES.flatMap((name) => [`${name}.ans`, `${name}.in`]), 'README.md'];
    expect(readdirSync(at('xorlife')).sort()).toEqual(files);
    expect(readdirSync(at('mines')).sort()).toEqual([...files, 'checker.cpp']);
    expect([read('xorlife/01.in'), read('xorlife/01.ans')]).toEqual(['2 2 3\noo\no.\n', '23\n']);
    expect(oddgrid(['check', at('xorlife/40.in'), at('xorlife/40.ans')]).status).toBe(0);
  });

  it('may be repeated, but replaces nothing else', () => {
    expect(oddgrid(['tests', 'xorlife', at('xorlife')]).status).toBe(0);
    writeFiles(at('own'), { '07.in': 'mine' });
    expect(oddgrid(['tests', 'xorlife', at('own')])).toMatchObject({ status: 2 });
    expect([readdirSync(at('own')), read('own/07.in')]).toEqual([['07.in'], 'mine']);
    expect(oddgrid(['tests', 'xorlife', at('own/07.in')]).stderr).toMatch(/Can't write/);
  });
});

describe('checker.cpp', () => {
  it('accepts every answer of the set', () => {
    for (const name of NAMES) {
      const [input, answer] = [at(`mines/${name}.in`), at(`mines/${name}.ans`)];
      expect(execute(checker, [input, answer, answer]).stderr, name).toMatch(/^ok \S/);
    }
  });

  const spoilers: ((rows: string[]) => string)[] = [
    (rows) => `${rows.join('\n')}\n`,
    (rows) => `\n${rows.join(' \r\n')}\r\n\r\n`,
    (rows) => rows.join(' '),
    (rows) => `\ufeff${rows.join('\n')}`,
    (rows) => rows.join(''),
    (rows) => rows.slice(1).join('\n'),
    (rows) => [...rows, rows[0]].join('\n'),
    (rows) => `${rows.join('\n')}.`,
    (rows) => `${rows.join('\n')}\ndiff = 3`,
    (rows) => rows.join('\n').toLowerCase(),
    (rows) => rows.map((row) => [...row].join(' ')).join('\n'),
    (rows) => `-1\n${rows.join('\n')}`,
    () => '-1\n',
  ];

  it('gives the verdicts that oddgrid check gives', async () => {
    const mapOf = (height: number, width: number) =>
      fc.array(fc.string({ unit: fc.constantFrom('X', '.'), minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      });
    const side = fc.integer({ min: 1, max: 3 });
    const trios = fc
      .tuple(side, side)
      .chain((size) => fc.tuple(mapOf(...size), mapOf(...size), mapOf(...size)));
    const seen = new Set();
    for (const [a, b, map] of fc.sample(trios, { seed: 1, numRuns: 20 })) {
      const input = `${[`${a.length} ${a[0]!.length}`, ...a, ...b].join('\n')}\n`;
      writeFileSync(at('input'), input);
      for (const [index, spoil] of spoilers.entries()) {
        const answer = spoil(map);
        writeFileSync(at('output'), answer);
        const { status } = execute(checker, [at('input'), at('output')]);
        const { outcome } = await call('checkMines', { input, answer, strict: true });
        expect(['accepted', 'wrong', 'malformed'][status!], JSON.stringify([input, answer])).toBe(
          outcome,
        );
        if (index === 0) expect(status === 0).toBe(isValidAnswer(a, b, map));
        seen.add(outcome);
      }
    }
    expect(seen.size).toBe(3);
  });

  it.each([
    ['mines/01.in', 'mines/01.ans'],
    ['mines/01.in', 'sum-of-9'],
    ['mines/01.in', 'nothing'],
    ['mines/README.md', 'mines/01.ans'],
  ])('is called and reports as oddgrid check does: %s %s', (input, output) => {
    writeFileSync(at('sum-of-9'), 'X.X.\n.X..\n');
    const words = ['--testset', 'tests', at(input), at(output), at(input), at('report'), '-appes'];
    const gist = ({ status, stderr }: ReturnType<typeof execute>) => [
      status,
      /^(ok|wrong answer|wrong output format|FAIL)/.exec(stderr)![0],
      /^.*?<result[^>]*>/.exec(read('report'))![0],
    ];
    expect(gist(execute(checker, words))).toEqual(gist(oddgrid(['check', ...words])));
  });

  it.each([
    ['the jury’s answer before a wrong output', ['mines/01.ans', 'garbage'], 3],
    ['the jury’s answer before an empty output', ['mines/01.ans', 'user.out'], 3],
    ['the jury’s answer before a right output', ['mines/01.ans', 'right'], 0],
    ['a blank for the answer', ['right', '01.a'], 0],
    ['no answer', ['right', 'nothing'], 0],
    ['a feedback folder', ['mines/01.ans', 'feedback'], 43],
  ])('accepts no garbage, nor does oddgrid check, when given %s', (_, names, status) => {
    writeFiles(folder, {
      garbage: 'XXXX\nXXXX\n',
      'user.out': '',
      '01.a': '',
      right: 'X.XX\n.X..\n',
      'feedback/x': '',
    });
    const words = [at('mines/01.in'), ...names.map((name) => at(name))];
    const input = read('garbage');
    expect([
      execute(checker, words, { input }).status,
      oddgrid(['check', ...words], input).status,
    ]).toEqual([status, status]);
  });
});
