import type { Cells } from '../engine/cells.ts';
import { decodeLink, encodeLink } from '../links/index.ts';
import type { PuzzleState } from '../links/state.ts';
import { isPuzzle, PUZZLES, titleOf, type Puzzle } from './puzzles.ts';
import type { Tabs } from './tabs.ts';

/** The address is rewritten once edits have paused for this long. */
const SETTLE_MS = 250;
/** Firefox refuses an address of 2^20 characters. */
export const LONGEST_ADDRESS = 1_000_000;

/** What a history entry remembers beyond its fragment: the other tab, and attempts at puzzles. */
interface Entry {
  shown: Puzzle;
  work: Partial<Record<Puzzle, { link: string; attempt: Cells | null }>>;
}

/** Keeps the address in step with the page, and the page with the address. */
export class Address {
  readonly #tabs: Tabs;
  readonly #links = new WeakMap<PuzzleState, Promise<string>>();
  /** The puzzles that have started, and those of them that no longer show their preset. */
  readonly #started = new Set<Puzzle>();
  readonly #worked = new Set<Puzzle>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts reads and writes, so that a slow one gives way to any that began after it. */
  #turn = 0;
  #reading = false;

  constructor(tabs: Tabs) {
    this.#tabs = tabs;
    for (const puzzle of PUZZLES) {
      tabs.element(puzzle).addEventListener('oddgrid-change', () => {
        if (this.#started.has(puzzle)) this.#worked.add(puzzle);
        this.#started.add(puzzle);
        if (this.#worked.has(puzzle)) this.#writeSoon();
      });
    }
    tabs.addEventListener('switch', () => this.#writeSoon());
    addEventListener('popstate', () => void this.#read());
    void this.#read();
  }

  /** Opens a pasted link or a dropped file as a new history entry. */
  async visit(state: PuzzleState): Promise<void> {
    await this.#write();
    history.pushState(null, '');
    this.#open(state);
  }

  #open(state: PuzzleState): void {
    const element = this.#tabs.element(state.puzzle);
    const before = this.#worked.has(state.puzzle) && element.current;
    this.#load(state);
    this.#tabs.show(state.puzzle);
    if (!before) return;
    const offer = { label: 'Undo', act: () => element.load(before) };
    element.notices.say('Opened a link in place of your work.', offer);
  }

  #load(state: PuzzleState): void {
    const element = this.#tabs.element(state.puzzle);
    this.#worked.add(state.puzzle);
    element.notices.clear();
    element.load(state);
  }

  async #read(): Promise<void> {
    clearTimeout(this.#timer);
    const turn = ++this.#turn;
    this.#reading = true;
    const apply = await this.#changeAsked().catch((error: unknown) => async () => {
      this.#tabs.show(this.#tabs.shown);
      await this.#tabs.state();
      this.#tabs.element().notices.fail(error);
    });
    if (turn !== this.#turn) return;
    await apply();
    this.#reading = false;
    // With no work to keep, the address stays as it came: clean, or a damaged link to mend.
    if (this.#worked.size) this.#writeSoon();
  }

  /** Decodes what the current history entry asks for, and gives the step that shows it. */
  async #changeAsked(): Promise<() => unknown> {
    const entry = history.state as Entry | null;
    const fragment = location.hash.slice(1);
    if (entry?.work && fragment === fragmentOf(entry)) {
      // Going back changes the puzzle in sight; the other tab keeps its newer work.
      const wanted = Object.entries(entry.work).filter(
        ([puzzle]) => puzzle === entry.shown || !this.#worked.has(puzzle as Puzzle),
      );
      const states = await Promise.all(
        wanted.map(async ([, { link, attempt }]) => ({ ...(await decodeLink(link)), attempt })),
      );
      return () => {
        for (const state of states) this.#load(state);
        this.#tabs.show(entry.shown);
      };
    }
    if (!fragment) return () => this.#tabs.show('xorlife');
    if (isPuzzle(fragment)) return () => this.#tabs.show(fragment);
    const state = await decodeLink(fragment);
    return () => this.#open(state);
  }

  #writeSoon(): void {
    if (this.#reading) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#write(), SETTLE_MS);
  }

  async #write(): Promise<void> {
    if (this.#reading) return;
    clearTimeout(this.#timer);
    const turn = ++this.#turn;
    const entry: Entry = { shown: this.#tabs.shown, work: {} };
    const shown = this.#tabs.element().current;
    try {
      for (const puzzle of PUZZLES) {
        const state = this.#tabs.element(puzzle).current;
        if (!state) continue;
        if (!this.#links.has(state)) this.#links.set(state, encodeLink(state));
        entry.work[puzzle] = { link: await this.#links.get(state)!, attempt: state.attempt };
      }
      if (turn !== this.#turn) return;
      history.replaceState(entry, '', `#${fragmentOf(entry)}`);
      if (shown) document.title = `${titleOf(shown)} · Oddgrid`;
    } catch {
      this.#tabs.element().notices.say('The address can’t follow your work. Use Share to keep it.');
    }
  }
}

function fragmentOf({ shown, work }: Entry): string {
  const link = work[shown]?.link;
  return link && link.length <= LONGEST_ADDRESS ? link : shown;
}
