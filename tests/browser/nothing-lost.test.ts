import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { restored, type Saved } from '../../web/app/saving/saved.ts';
import { encodeLink } from '../../web/links/index.ts';
import type { PuzzleState } from '../../web/model/state.ts';
import { minesState, noise, xorLifeState } from '../links/states.ts';
import { expectWork, switchTo, workIn, type Puzzle } from './page-support.ts';
import { canvasIn, eventually, paste, useSite } from './support/index.ts';
import { press } from './xorlife-support.ts';

const site = useSite();
const STEPS = 45;
const PUZZLES = ['xorlife', 'mines'] as const;

/** One piece of work, shared by the history entries that show it. */
interface Work {
  state: PuzzleState;
}
type Entry = Record<Puzzle, Work> & { shown: Puzzle };

/** A link adds an entry with other work for one puzzle. All else changes the work where it is. */
class Model {
  readonly entries: Entry[];
  at = 0;

  constructor(first: Entry) {
    this.entries = [first];
  }

  get entry(): Entry {
    return this.entries[this.at]!;
  }

  get work(): Work {
    return this.entry[this.entry.shown];
  }

  follow(state: PuzzleState): void {
    const next = { ...this.entry, shown: state.puzzle, [state.puzzle]: { state } };
    this.entries.splice(++this.at, Infinity, next);
  }
}

/** A state that no other step makes. */
function novel(puzzle: Puzzle, step: number): PuzzleState {
  const title = `Link ${step}`;
  if (puzzle === 'xorlife') return xorLifeState({ title, cells: noise(3, 3, title) });
  const mode = step % 2 ? 'game' : 'workbench';
  return minesState({ title, mode, a: noise(4, 4, title), b: noise(4, 4, `${title}b`) });
}

async function expectInRecent(page: Page, state: PuzzleState): Promise<void> {
  await eventually(async () => {
    const items = await page.evaluate(() => Object.values(localStorage) as string[]);
    return Promise.all(items.map((item) => restored(JSON.parse(item) as Saved)));
  }).toContainEqual(state);
}

/** The model takes the result of an edit or a paste from the page, and holds the page to it. */
async function changed(page: Page, model: Model): Promise<void> {
  await eventually(() => workIn(page)).toSatisfy(
    (state?: PuzzleState) => state?.puzzle === model.entry.shown,
  );
  await eventually(() => workIn(page)).not.toEqual(model.work.state);
  model.work.state = (await workIn(page))!;
}

type Action = (page: Page, model: Model, puzzle: Puzzle, step: number) => Promise<unknown>;

const link =
  (open: (page: Page, fragment: string) => Promise<unknown>): Action =>
  async (page, model, puzzle, step) => {
    const before = model.entry[puzzle].state;
    model.follow(novel(puzzle, step));
    await open(page, await encodeLink(model.work.state));
    await expectInRecent(page, before);
  };

const travel =
  (by: number): Action =>
  async (page, model) => {
    if (!model.entries[model.at + by]) return;
    model.at += by;
    await (by < 0 ? page.goBack() : page.goForward());
  };

const ACTIONS = {
  async edit(page, model) {
    const { mode } = model.work.state;
    if (mode === 'explore') await press(page, 'Step forward, +1');
    else await canvasIn(page, 'Map B').press('Space');
    await changed(page, model);
  },
  async note(page, model, _, step) {
    await press(page, 'Share');
    await page.getByLabel('Note').fill(`Note ${step}`);
    await page.keyboard.press('Escape');
    model.work.state = { ...model.work.state, note: `Note ${step}` };
  },
  async switch(page, model) {
    model.entry.shown = model.entry.shown === 'mines' ? 'xorlife' : 'mines';
    await switchTo(page, model.entry.shown);
  },
  async paste(page, model, puzzle, step) {
    const row = `${'.'.repeat(step + 1)}X\n`;
    const input = `1 ${step + 2}\n${row}${row.replace('.', 'X')}`;
    await paste(page, puzzle === 'mines' ? input : `{"oo"}\n${1000 * (step + 1)}`);
    model.entry.shown = puzzle;
    const before = model.work.state;
    await changed(page, model);
    await expectInRecent(page, before);
  },
  pasteLink: link(paste),
  followLink: link((page, fragment) => page.goto(`${site.server.url}#${fragment}`)),
  back: travel(-1),
  forward: travel(1),
  reload: (page) => page.reload(),
} satisfies Record<string, Action>;

const names = [
  ...Object.keys(ACTIONS),
  'edit',
  'edit',
  'back',
  'switch',
] as (keyof typeof ACTIONS)[];

it.each([11, 2020])(
  'nothing is lost on the random walk with seed %i',
  async (seed) => {
    const [xorlife, mines] = [novel('xorlife', -1), novel('mines', -2)];
    const page = await site.open(`#${await encodeLink(mines)}`, { reducedMotion: 'reduce' });
    await expectWork(page, mines);
    await paste(page, await encodeLink(xorlife));
    await expectWork(page, xorlife);
    const model = new Model({
      shown: 'xorlife',
      xorlife: { state: xorlife },
      mines: { state: mines },
    });

    const choice = fc.tuple(fc.constantFrom(...names), fc.constantFrom(...PUZZLES));
    const walk = fc.sample(choice, { seed, numRuns: STEPS, unbiased: true });
    for (const [step, [name, puzzle]] of walk.entries()) {
      await ACTIONS[name](page, model, puzzle, step);
      const story = walk.slice(0, step + 1).join(' ');
      await expect
        .poll(() => workIn(page), { timeout: 30_000, message: story })
        .toEqual(model.work.state);
    }

    // Every entry still has both of its puzzles.
    while (model.entries[model.at + 1]) await ACTIONS.forward(page, model, 'mines', 0);
    for (let left = model.entries.length; left--; await ACTIONS.back(page, model, 'mines', 0)) {
      await expectWork(page, model.work.state);
      await ACTIONS.switch(page, model);
      await expectWork(page, model.work.state);
    }
  },
  180_000,
);
