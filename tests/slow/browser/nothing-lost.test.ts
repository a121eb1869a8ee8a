import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { expect, it, onTestFailed } from 'vitest';
import { encodeLink } from '../../../web/links/index.ts';
import { rowsOf, type Cells } from '../../../web/model/cells.ts';
import type { Piece } from '../../../web/model/piece.ts';
import type { PuzzleState } from '../../../web/model/state.ts';
import { scoreOf } from '../../browser/mines-support.ts';
import {
  duplicate,
  expectSaved,
  expectWork,
  goTo,
  kill,
  openRecent,
  speak,
  switchTo,
  visitAgain,
  workIn,
  type Puzzle,
} from '../../browser/page-support.ts';
import { canvasIn, eventually, figuresIn, paste, useSite } from '../../browser/support/index.ts';
import { kField, press } from '../../browser/xorlife-support.ts';
import { minesState, noise, xorLifeState } from '../../links/states.ts';
import { mineSum, simulate } from '../../support/naive.ts';

const site = useSite();
const STEPS = 70;
const PUZZLES = ['xorlife', 'mines'] as const;
const VIEWS = ['Explore', 'Play', 'Test', 'Learn'] as const;

interface Place {
  puzzle: Puzzle;
  view: (typeof VIEWS)[number];
}

/** One piece of work, shared by the history entries that show it. */
interface Work {
  state: PuzzleState;
  drafts: Piece['drafts'];
  /** What duplicated tabs made of it. An entry from before the fork may lead to one of these. */
  twins: Work[];
}

const newWork = (state: PuzzleState): Work => ({ state, drafts: {}, twins: [] });
const homeOf = ({ puzzle, view }: Place) => `${puzzle} ${view === 'Play' ? view : 'Explore'}`;
const hasOwnWork = ({ view }: Place) => view === 'Explore' || view === 'Play';

const placeIn = (page: Page) =>
  page.evaluate(() => ({
    puzzle: document.querySelector('main > :not([hidden])')?.id.replace('-panel', ''),
    view: document.querySelector('nav [aria-current=page]')?.textContent,
  })) as Promise<Place>;

/** What one tab should show. A link or another view adds an entry. All else changes work in place. */
class Tab {
  readonly page: Page;
  /** Every piece that a person brought or edited, in any tab. */
  readonly kept: Set<Work>;
  readonly works = new Map<string, Work>();
  readonly entries: (Place & { work?: Work | undefined })[] = [];
  at = -1;

  constructor(page: Page, kept: Set<Work>) {
    this.page = page;
    this.kept = kept;
  }

  get place() {
    return this.entries[this.at]!;
  }

  get work(): Work {
    return this.works.get(homeOf(this.place))!;
  }

  set work(work: Work) {
    this.works.set(homeOf(this.place), (this.place.work = work));
  }

  push({ puzzle, view }: Place): void {
    const entry = { puzzle, view, work: this.works.get(homeOf({ puzzle, view })) };
    this.entries.splice(++this.at, Infinity, entry);
  }

  /** Takes a view's first work from the page, which may draw it at random. */
  async arrive(): Promise<void> {
    const { puzzle, view } = this.place;
    await eventually(() => placeIn(this.page)).toEqual({ puzzle, view });
    if (view !== 'Test') this.work ??= newWork((await workIn(this.page))!);
  }

  bring(state: PuzzleState): void {
    this.kept.add((this.work = newWork(state)));
  }

  change(change: Partial<Work>): void {
    this.kept.add(Object.assign(this.work, change));
  }
}

/** A state that no other step makes. */
function novel(puzzle: Puzzle, step: number): PuzzleState {
  const title = `Link ${step}`;
  if (puzzle === 'xorlife') return xorLifeState({ title, cells: noise(3, 3, title) });
  const mode = step % 2 ? 'game' : 'workbench';
  return minesState({ title, mode, a: noise(4, 4, title), b: noise(4, 4, `${title}b`) });
}

async function changedFrom(page: Page, before: PuzzleState | undefined): Promise<PuzzleState> {
  await eventually(() => workIn(page)).not.toEqual(before);
  return (await workIn(page))!;
}

async function writeNote(page: Page, note: string): Promise<void> {
  await press(page, 'Share');
  await page.getByLabel('Note').fill(note);
  await page.keyboard.press('Escape');
}

const hasK = ({ puzzle, view }: Place) =>
  puzzle === 'xorlife' && (view === 'Explore' || view === 'Learn');
const pasteBox = (page: Page) => figuresIn(page).locator('textarea');

interface Choice {
  puzzle: Puzzle;
  view: Place['view'];
  step: number;
}
/** One that ends the tab gives the next. One that does not suit the view in sight does nothing. */
type Action = (tab: Tab, choice: Choice) => Promise<Tab | void>;

const link =
  (open: (page: Page, fragment: string) => Promise<unknown>): Action =>
  async (tab, { puzzle, step }) => {
    const state = novel(puzzle, step);
    await open(tab.page, await encodeLink(state));
    tab.push({ puzzle, view: state.mode === 'game' ? 'Play' : 'Explore' });
    tab.bring(state);
  };

const travel =
  (by: number): Action =>
  async (tab) => {
    if (!tab.entries[tab.at + by]) return;
    tab.at += by;
    await (by < 0 ? tab.page.goBack() : tab.page.goForward());
    const { work } = tab.place;
    if (!hasOwnWork(tab.place) || !work) return;
    await tab.arrive();
    const candidates = [work, ...work.twins];
    await eventually(() => workIn(tab.page)).toBeOneOf(candidates.map(({ state }) => state));
    const { note } = (await workIn(tab.page))!;
    tab.work = candidates.find(({ state }) => state.note === note)!;
  };

const ACTIONS = {
  async edit(tab) {
    const { page, place, work } = tab;
    if (hasK(place)) await press(page, 'Step forward, +1');
    else if (place.puzzle === 'mines' && hasOwnWork(place))
      await canvasIn(page, 'Map B').press('Space');
    else return;
    await changedFrom(page, work.state);
    // A win is noted once the sums are in.
    await expectTrue(tab);
    tab.change({ state: (await workIn(page))!, drafts: { ...work.drafts, k: undefined } });
  },
  async typeHalfK(tab, { step }) {
    if (!hasK(tab.place)) return;
    const k = step % 2 ? `${step}^` : `${step}.5`;
    await kField(tab.page).fill(k);
    if (step % 3) await kField(tab.page).press('Enter');
    await kField(tab.page).blur();
    tab.change({ drafts: { ...tab.work.drafts, k } });
  },
  async typeText(tab, { step }) {
    if (tab.place.view !== 'Explore') return;
    if (!(await pasteBox(tab.page).isVisible())) {
      await figuresIn(tab.page).locator('summary', { hasText: 'Paste' }).click();
    }
    await pasteBox(tab.page).fill(`Unread ${step}`);
    await pasteBox(tab.page).blur();
    tab.change({ drafts: { ...tab.work.drafts, paste: `Unread ${step}` } });
  },
  async note(tab, { step }) {
    if (tab.place.view === 'Test') return;
    await writeNote(tab.page, `Note ${step}`);
    tab.change({ state: { ...tab.work.state, note: `Note ${step}` } });
  },
  async switchPuzzle(tab) {
    const puzzle = tab.place.puzzle === 'mines' ? 'xorlife' : 'mines';
    await switchTo(tab.page, puzzle);
    await eventually(() => placeIn(tab.page)).toMatchObject({ puzzle });
    tab.push(await placeIn(tab.page));
  },
  async switchView(tab, { view }) {
    if (view === tab.place.view) return;
    await goTo(tab.page, view);
    tab.push({ puzzle: tab.place.puzzle, view });
  },
  async switchLanguage({ page }) {
    await speak(page, 'zh-Hans');
    await page.getByRole('link', { name: '探索' }).waitFor();
    await speak(page, 'en');
    await page.locator('header select').blur();
  },
  async paste(tab, { puzzle, step }) {
    if (tab.place.view !== 'Explore') return;
    const row = `${'.'.repeat(step + 1)}X\n`;
    const input = `1 ${step + 2}\n${row}${row.replace('.', 'X')}`;
    await paste(tab.page, puzzle === 'mines' ? input : `{"ooo"}\n${step}`);
    if (puzzle !== tab.place.puzzle) tab.push({ puzzle, view: 'Explore' });
    const read =
      puzzle === 'mines'
        ? { a: { width: step + 2, height: 1 } }
        : { k: BigInt(step), cells: { width: 3, height: 1 } };
    await eventually(() => workIn(tab.page)).toMatchObject(read);
    tab.bring((await workIn(tab.page))!);
  },
  pasteLink: link(paste),
  followLink: link((page, fragment) => page.goto(`${site.server.url}#${fragment}`)),
  back: travel(-1),
  forward: travel(1),
  reload: async ({ page }) => void (await page.reload()),
  async duplicate(tab, { step }) {
    if (tab.place.view === 'Test') return;
    const { state, drafts, twins } = tab.work;
    const page = await duplicate(tab.page);
    await expectWork(page, state);
    await writeNote(page, `Twin ${step}`);
    const twin = { ...newWork({ ...state, note: `Twin ${step}` }), drafts };
    twins.push(twin);
    tab.kept.add(twin);
    await page.close({ runBeforeUnload: true });
  },
  async kill({ page, kept }) {
    await kill(page);
    const tab = new Tab(await visitAgain(page, '#xorlife'), kept);
    tab.push({ puzzle: 'xorlife', view: 'Explore' });
    return tab;
  },
} satisfies Record<string, Action>;

const rows = (cells: Cells, mark: string) => rowsOf(cells, mark).split('/');

/** Each result on screen is the oracle's for the question on screen, or is marked out of date. */
async function expectTrue({ page, place }: Tab): Promise<void> {
  const state = await workIn(page);
  if (state?.puzzle === 'mines' && hasOwnWork(place)) {
    const sums = () => Promise.all(['Sum of A', 'Sum of B'].map((name) => scoreOf(page, name)));
    const maps = [state.a, state.attempt ?? state.b];
    await eventually(sums).toEqual(maps.map((map) => String(mineSum(rows(map, 'X')))));
  }
  if (state?.puzzle !== 'xorlife' || !hasK(place)) return;
  const typed = await kField(page).inputValue();
  const count = figuresIn(page).locator('[part=count]');
  const isMarked = () => count.evaluate((each) => !!each.closest('.stale'));
  // The first screen's K is beyond the oracle, and is written as a power.
  if (/^2\^30/.test(typed) || typed.length > 9) return;
  if (!/^\d+$/.test(typed)) return eventually(isMarked).toBe(true);
  const live = simulate(rows(state.cells, 'o'), state.rule, Number(typed)).length;
  await eventually(() => count.textContent()).toBe(live.toLocaleString('en'));
  expect(await isMarked()).toBe(false);
}

async function expectKept(tab: Tab): Promise<void> {
  const { page, place, kept } = tab;
  for (const { state, drafts } of kept) await expectSaved(page, { state, drafts });
  if (place.view === 'Test') return;
  const { state, drafts } = tab.work;
  await expectWork(page, state);
  if (drafts.k && hasK(place)) await eventually(() => kField(page).inputValue()).toBe(drafts.k);
  if (drafts.paste && place.view === 'Explore') {
    await eventually(() => pasteBox(page).inputValue()).toBe(drafts.paste);
  }
}

const OFTEN = ['edit', 'edit', 'typeHalfK', 'back', 'back', 'switchView', 'switchView'];
const names = [...Object.keys(ACTIONS), ...OFTEN] as (keyof typeof ACTIONS)[];

it.each([11, 2020, 541])(
  'what is on screen is true, and nothing is lost, on the random walk with seed %i',
  async (seed) => {
    const first = novel('xorlife', -1);
    const page = await site.open(`#${await encodeLink(first)}`, { reducedMotion: 'reduce' });
    let tab = new Tab(page, new Set());
    tab.push({ puzzle: 'xorlife', view: 'Explore' });
    tab.bring(first);
    await tab.arrive();

    const choice = fc.record({
      name: fc.constantFrom(...names),
      puzzle: fc.constantFrom(...PUZZLES),
      view: fc.constantFrom(...VIEWS, 'Explore'),
    });
    const walk = fc.sample(choice, { seed, numRuns: STEPS, unbiased: true });
    const story: string[] = [];
    onTestFailed(() => console.error(story.join('\n')));
    for (const [step, { name, ...rest }] of walk.entries()) {
      story.push(
        `${step}. ${tab.place.puzzle} ${tab.place.view}: ${name} ${rest.puzzle} ${rest.view}`,
      );
      const action = (ACTIONS as Record<typeof name, Action>)[name];
      tab = (await action(tab, { ...rest, step })) ?? tab;
      await tab.arrive();
      await expectKept(tab);
      await expectTrue(tab);
    }

    // A new visit reaches all of it. The last card goes first, as an open piece leaves the list.
    await tab.page.close();
    const later = await visitAgain(tab.page, '#xorlife');
    const reached: PuzzleState[] = [];
    let cards = await openRecent(later);
    for (let left = await cards.count(); left--; cards = await openRecent(later)) {
      await cards.nth(left).click();
      reached.push((await workIn(later))!);
    }
    expect(reached).toEqual(expect.arrayContaining([...tab.kept].map(({ state }) => state)));
  },
  300_000,
);
