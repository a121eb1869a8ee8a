import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { mapsState } from '../../web/engine/states.ts';
import { centreOf } from '../../web/figures/camera.ts';
import { svgFile } from '../../web/figures/index.ts';
import { draw } from '../../web/library/index.ts';
import { encodeLink } from '../../web/links/index.ts';
import { translator } from '../../web/messages/index.ts';
import { cellsFrom } from '../../web/model/cells.ts';
import { NO_PROGRESS, type PuzzleState } from '../../web/model/state.ts';
import { xorLifeState } from '../../web/model/xorlife.ts';
import { cropped, liveCells, simulate, XORLIFE } from '../support/naive.ts';
import { boardsIn, LIVE, strokedCells, textsIn } from './reading.ts';

const cellsOf = (rows: string[]) =>
  cellsFrom(rows[0]!.length, rows.length, (x, y) => rows[y]![x] !== '.');
const linkTo = async (state: PuzzleState) => `https://example.org/#${await encodeLink(state)}`;
const still = (state: PuzzleState) => svgFile(state, { t: translator(), ask: call });

const SEED = ['oo', 'o.'];
const explored = xorLifeState(cellsOf(SEED), 31n);
const maps = { a: cellsOf(['X..X', 'X.X.']), b: cellsOf(['X.X.', '.X..']) };

describe('a link', () => {
  // Cells of 16 pixels, in a view of 11 by 7 of them.
  const view = { width: 176, height: 112 };
  const zoomed = { ...explored, camera: { ...centreOf({ x: 4n, y: -3n }), zoom: -4, view } };

  it('is drawn as far as it has in view', async () => {
    const svg = await draw(await linkTo(zoomed));
    const inView = simulate(SEED, XORLIFE, 31)
      .map(([x, y]) => [x + 1, y + 6] as const)
      .filter(([x, y]) => x >= 0 && x < 11 && y >= 0 && y < 7);
    expect(strokedCells(svg, LIVE.light)).toEqual([inView]);
    expect(textsIn(svg, 'desc')[0]).toContain('x −1, y −6');
  });

  it('is drawn whole on request, or at another K', async () => {
    const link = await linkTo(zoomed);
    expect(await draw(link, { part: 'whole' })).toBe(await draw(SEED, { k: 31 }));
    expect(await draw(link, { k: 5 })).toBe(await draw(SEED, { k: 5 }));
  });

  it('shows the workbench’s answer', async () => {
    const svg = await draw(await linkTo({ ...(await mapsState(call, maps)), answer: 'fewest' }));
    expect(textsIn(svg).at(-1)).toBe('B after 1 flip: sum 10');
  });

  it('keeps its title and note as text', async () => {
    const title = '</title><script>alert(1)</script> & 标题';
    const svg = await draw(await linkTo({ ...explored, title, note: '\u0001]]>\n\n{{x}}' }));
    expect(textsIn(svg, 'title')).toEqual([
      '&lt;/title&gt;&lt;script&gt;alert(1)&lt;/script&gt; &amp; 标题',
    ]);
    expect(svg).not.toMatch(/<script|\p{Cc}|\]\]>|\{\{/u);
  });
});

describe('a puzzle is never given away', () => {
  const revealed = { progress: { ...NO_PROGRESS, revealed: true, solved: true } };

  it('predict shows the seed, and not the count', async () => {
    const svg = await still({ ...explored, ...revealed, mode: 'predict' });
    expect(strokedCells(svg, LIVE.light)).toEqual([liveCells(SEED)]);
    const words = ['title', 'desc', 'text'].flatMap((tag) => textsIn(svg, tag)).join(' ');
    expect(words.match(/\d+/g)).toEqual(['2', '2', '010', '111', '010', '31']);
  });

  it('find-seed shows the target, and not the attempt', async () => {
    const { rows } = cropped(simulate(SEED, XORLIFE, 3));
    const puzzle = { ...xorLifeState(cellsOf(rows), 3n), mode: 'find-seed' } as const;
    const svg = await still({ ...puzzle, ...revealed, attempt: cellsOf(SEED) });
    expect(strokedCells(svg, LIVE.light)).toEqual([liveCells(rows)]);
  });

  it('a game shows A and B, and no answer that the workbench had', async () => {
    const bench = await mapsState(call, maps);
    const answers = { answer: 'fewest', output: maps.a, attempt: maps.a } as const;
    const svg = await still({ ...bench, ...revealed, ...answers, mode: 'game' });
    expect(boardsIn(svg)).toEqual(boardsIn(await still(bench)));
  });

  it.each([{ diagram: 'classes' }, { lastK: 40 }, { k: 3 }] as const)(
    '%j is refused',
    async (options) => {
      const link = await linkTo({ ...explored, mode: 'predict' });
      await expect(draw(link, options)).rejects.toThrow('is a puzzle');
    },
  );
});
