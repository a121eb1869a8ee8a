import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import type { Case } from '../../web/judge/case.ts';
import { minesCase } from '../../web/judge/mines/suite.ts';
import { problemOf } from '../../web/judge/problems.ts';
import { testSet } from '../../web/judge/test-set.ts';
import { xorLifeCase } from '../../web/judge/xorlife/suite.ts';
import { cellsOfRows } from '../../web/model/cells.ts';
import { PUZZLES } from '../../web/model/puzzles.ts';
import { compile, MISTAKES, PATIENTLY, SLOW_MISTAKES, solution, stress } from '../cli/solutions.ts';
import { root, scratchFolder } from '../support/paths.ts';
import { execute } from '../support/processes.ts';

const folder = scratchFolder();
const LONG = { timeout: 900_000 };

/** The items under "The usual mistakes". A comment names the mistake that each input exposes. */
function examplesIn(puzzle: string) {
  const article = readFileSync(join(root, `web/app/tutorials/${puzzle}.md`), 'utf8');
  const section = /^## The usual mistakes$([^]*?)^## /m.exec(article)![1]!;
  return section.match(/^- .*/gm)!.map((line) => {
    const [, seed, k, count] = /`([o./]+)`, K = (\d+),.* count is (\d+)/.exec(line) ?? [];
    const [, a, b] = /A = `(.+?)` and B = `(.+?)`/.exec(line) ?? [];
    const item = seed
      ? xorLifeCase(cellsOfRows(seed), BigInt(k!))
      : minesCase(cellsOfRows(a!), cellsOfRows(b!));
    return { mistake: /<!-- (.+) -->/.exec(line)![1]!, item, count };
  });
}

describe.each(PUZZLES)('a solution of %s', (puzzle) => {
  const program = join(folder, puzzle);
  const { tiny, larger } = MISTAKES[puzzle];
  const tests = testSet(puzzle);
  beforeAll(() => void compile(solution(`${puzzle}-mistakes.cpp`), program));

  async function passes(mistake: string, item: Case): Promise<boolean> {
    const timeout = SLOW_MISTAKES.includes(mistake) ? 2000 : 60_000;
    const { status, stdout } = execute(program, [mistake], {
      input: await problemOf(item).inputOf(call, item),
      timeout,
    });
    return status === 0 && (await problemOf(item).judge(call, item, stdout)).outcome === 'accepted';
  }

  it('passes when no mistake is planted', LONG, async () => {
    expect(stress(folder, [puzzle, ...PATIENTLY, '--', program]).status).toBe(0);
    for (const { item } of tests) expect(await passes('', item)).toBe(true);
  });

  describe.each([...tiny, ...larger])('with the mistake %s', (mistake) => {
    it('is caught by stress, and shrunk', LONG, () => {
      const limits = SLOW_MISTAKES.includes(mistake) ? [] : PATIENTLY;
      const { status } = stress(folder, [
        puzzle,
        ...limits,
        '--save',
        'case',
        '--',
        program,
        mistake,
      ]);
      expect(status).toBe(1);
      const [height, width] = readFileSync(join(folder, 'case'), 'utf8').split(/\s/, 2).map(Number);
      expect(height! * width! <= 4).toBe(tiny.includes(mistake));
    });

    it('is caught by the coaches’ set', LONG, async () => {
      let index = 0;
      while (index < tests.length && (await passes(mistake, tests[index]!.item))) index++;
      expect(index).toBeLessThan(tests.length);
    });
  });

  it.each(examplesIn(puzzle))(
    'shows $mistake on the editorial’s input',
    async ({ mistake, item, count }) => {
      expect([await passes('', item), await passes(mistake, item)]).toEqual([true, false]);
      if (item.puzzle === 'xorlife')
        expect((await problemOf(item).judge(call, item, count!)).outcome).toBe('accepted');
    },
  );
});
