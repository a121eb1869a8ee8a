import { describe, expect, it } from 'vitest';
import { testNamed } from '../../web/app/testing/outputs/matching.ts';
import type { Case } from '../../web/judge/case.ts';
import { passesOf } from '../../web/judge/passes.ts';
import { testSet } from '../../web/judge/test-set.ts';
import { judgeCount } from '../../web/judge/verdict.ts';
import { areaOf, countFlips, population } from '../../web/model/cells.ts';
import { PUZZLES } from '../../web/model/puzzles.ts';
import type { Puzzle } from '../../web/model/state.ts';

const gridOf = (item: Case) => ('seed' in item ? item.seed : item.a);

function isWithinLimits(item: Case): boolean {
  const { width, height } = gridOf(item);
  if (Math.min(width, height) < 1) return false;
  if (item.puzzle === 'xorlife')
    return Math.max(width, height) <= 50 && item.k >= 1n && item.k <= 10n ** 9n;
  return Math.max(width, height) <= 1000 && item.b.width === width && item.b.height === height;
}

const firstPass = (puzzle: Puzzle, seed: number) =>
  [...passesOf(puzzle, seed).first].map(({ item }) => item);

describe.each(PUZZLES)('the tests of %s', (puzzle) => {
  it('stay within the contest’s limits', () => {
    const { further } = passesOf(puzzle, 7);
    const later = Array.from(
      { length: puzzle === 'mines' ? 1200 : 8000 },
      () => further.next().value as { item: Case },
    );
    const items = [
      ...firstPass(puzzle, 2),
      ...[...later, ...testSet(puzzle)].map(({ item }) => item),
    ];
    expect(items.filter((item) => !isWithinLimits(item))).toHaveLength(0);
  });

  it('follow from the seed', () => {
    const summary = (seed: number) =>
      firstPass(puzzle, seed).map((item) => population(gridOf(item)));
    expect(summary(5)).toEqual(summary(5));
    expect(summary(5)).not.toEqual(summary(6));
  });

  it('go from the samples and the tiny cases up to full size', () => {
    const tests = [...passesOf(puzzle, 1).first];
    const families = tests.map(({ family }) => family.id);
    const start = families.lastIndexOf('family.tiny') + 1;
    expect([...new Set(families.slice(0, start))]).toEqual(['family.sample', 'family.tiny']);
    const areas = tests.slice(start).map(({ item }) => areaOf(gridOf(item)));
    expect(areas).toEqual(areas.toSorted((a, b) => a - b));
    expect(areas.at(-1)).toBe(puzzle === 'mines' ? 1_000_000 : 2500);
  });
});

it('puts the largest maps exactly on both sides of the allowance', () => {
  const distances = firstPass('mines', 3).map((item) =>
    item.puzzle === 'mines' ? countFlips(item.a, item.b) : 0,
  );
  expect(distances).toEqual(expect.arrayContaining([499_000, 499_001, 499_999, 500_001]));
});

it('finds a test by its output’s name', () => {
  const tests = testSet('xorlife');
  const names = [
    '07.out',
    'set2/7.txt',
    'a\\07.in.out',
    'output07 (1).txt',
    '07.in',
    '._07.out',
    'README.md',
    '41.out',
  ];
  expect(names.map((name) => testNamed(tests, name, new Map())?.name ?? '').join()).toBe(
    '07,07,07,07,,,,',
  );
});

it.each([
  ['9007199254740993', 'accepted'],
  ['\ufeff\t9007199254740993\r\n\r\n', 'accepted'],
  [Buffer.from('\ufeff9007199254740993\r\n', 'utf16le'), 'accepted'],
  ['9007199254740992', 'wrong'],
  ['-5', 'wrong'],
  ['09007199254740993', 'malformed'],
  ['+9007199254740993', 'malformed'],
  ['9007199254740993n', 'malformed'],
  ['9007199254740993\n5', 'malformed'],
  [' \n', 'malformed'],
])('reads the count %j as a judge does', (output, outcome) => {
  expect(judgeCount(2n ** 53n + 1n, output).outcome).toBe(outcome);
});
