import { decodeLink } from '../../links/index.ts';
import { message, type Message } from '../../messages/index.ts';
import { isPuzzle, PUZZLES } from '../../model/puzzles.ts';
import type { Puzzle, PuzzleState } from '../../model/state.ts';
import { titleOf } from '../elements.ts';
import { t } from '../language.ts';
import type { Tabs } from '../tabs.ts';
import { Desk } from './desk.ts';
import {
  currentEntry,
  entryBeforeReload,
  fragmentFor,
  keepSpareEntry,
  type Entry,
} from './entry.ts';
import type { Recent } from './recent.ts';

/** The least time between two saves. Safari allows a page 100 of them in 30 seconds. */
const PAUSE_MS = 350;
/** Large work waits longer, so that saving takes at most this share of the time. */
const SAVING_SHARE = 1 / 5;
const LONGEST_PAUSE_MS = 3000;

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

/** How well the address holds the work in sight. */
export type Keeping = 'whole' | 'too-large' | 'failing';

/** Keeps the address and the history in step with the page, and the page with them. */
export class Address extends EventTarget {
  /** The event `keeping` tells of a change. */
  keeping: Keeping = 'whole';
  readonly #tabs: Tabs;
  readonly #desks: Record<Puzzle, Desk>;
  /** Counts moves between entries, so that what was begun for one never lands in another. */
  #move = 0;
  #moving = false;
  #saveWanted = false;
  #saving = false;
  /** Settles when a page that was about to unload has stayed after all. */
  #leaving: Promise<unknown> | undefined;

  constructor(tabs: Tabs, recent: Recent) {
    super();
    this.#tabs = tabs;
    const save = () => void this.#saveSoon();
    const desk = (puzzle: Puzzle) => [puzzle, new Desk(puzzle, tabs.element(puzzle), recent, save)];
    this.#desks = Object.fromEntries(PUZZLES.map(desk)) as Record<Puzzle, Desk>;
    tabs.addEventListener('switch', () => this.#write());
    addEventListener('popstate', () => void this.#read(currentEntry()));
    addEventListener('pagehide', () => this.#saveAtOnce());
    document.addEventListener('visibilitychange', () => document.hidden && this.#saveAtOnce());
    addEventListener('beforeunload', (event) => {
      // Writing to an entry that is being reloaded can lose it.
      if (this.#saveAtOnce()) this.#leaving = pause(LONGEST_PAUSE_MS);
      // Where storage can't take the last edits, the browser's question gives them time.
      else event.preventDefault();
    });
    addEventListener('pageshow', () => (this.#leaving = undefined));
    void this.#read(currentEntry() ?? entryBeforeReload());
  }

  isOpen(threadId: string | undefined): boolean {
    return PUZZLES.some((puzzle) => this.#desks[puzzle].thread.id === threadId);
  }

  /** Opens a state as a new history entry. `news` is said if that replaces work. */
  async visit(state: PuzzleState, news = message('page.openedLink')): Promise<void> {
    const show = await this.#opening(state, news);
    await this.#save();
    this.#move++;
    this.#moving = true;
    show();
    this.#moving = false;
    this.#write('pushState');
  }

  async #opening(state: PuzzleState, news: Message): Promise<() => void> {
    const desk = this.#desks[state.puzzle];
    const begin = await desk.beginning(state);
    return () => {
      const before = desk.work;
      const element = this.#tabs.element(state.puzzle);
      begin();
      this.#tabs.show(state.puzzle);
      if (before)
        element.notices.say(news, { label: t('page.undo'), act: () => element.load(before) });
    };
  }

  async #read(entry: Entry | undefined): Promise<void> {
    const move = ++this.#move;
    this.#moving = true;
    try {
      const show = await this.#asked(entry);
      if (move !== this.#move) return;
      show();
      this.#moving = false;
      this.#write();
    } catch (error) {
      if (move !== this.#move) return;
      this.#tabs.show(this.#tabs.shown);
      this.#moving = false;
      // With no work to keep, a damaged link stays in the address, to be mended.
      if (PUZZLES.some((puzzle) => this.#desks[puzzle].work)) this.#write();
      await this.#tabs.state();
      this.#tabs.element().notices.fail(error);
    }
  }

  /** Decodes what a history entry, or else the address, asks for, and gives the step that shows it. */
  async #asked(entry: Entry | undefined): Promise<() => void> {
    if (entry) {
      const threads = Object.entries(entry.threads).filter(([puzzle]) => isPuzzle(puzzle));
      const steps = await Promise.all(
        threads.map(([puzzle, thread]) => this.#desks[puzzle as Puzzle].resuming(thread)),
      );
      return () => {
        for (const resume of steps) resume();
        this.#tabs.show(entry.shown);
      };
    }
    const fragment = location.hash.slice(1);
    // Enter in the address bar asks for the link that is open, and must not wipe an attempt.
    const open = PUZZLES.find((each) => this.#desks[each].thread.snapshot?.link === fragment);
    const name = open ?? (fragment ? /^\w*/.exec(fragment)![0] : PUZZLES[0]);
    if (isPuzzle(name)) return () => this.#tabs.show(name);
    return this.#opening(await decodeLink(fragment), message('page.openedLink'));
  }

  /** Saves now, or when the pause after the last save ends. More changes never put that off. */
  async #saveSoon(): Promise<void> {
    this.#saveWanted = true;
    if (this.#saving) return;
    this.#saving = true;
    while (this.#saveWanted) {
      this.#saveWanted = false;
      const start = performance.now();
      // The rest of the change that asked for this comes first.
      await Promise.resolve();
      await this.#save();
      const share = (performance.now() - start) / SAVING_SHARE;
      await pause(Math.min(Math.max(PAUSE_MS, share), LONGEST_PAUSE_MS));
    }
    this.#saving = false;
  }

  async #save(): Promise<void> {
    const saves = await Promise.allSettled(PUZZLES.map((puzzle) => this.#desks[puzzle].save()));
    await this.#leaving;
    if (saves.some(({ status }) => status === 'rejected')) this.#report('failing');
    else this.#write();
  }

  /** Says whether all the work is safe. */
  #saveAtOnce(): boolean {
    const desks = Object.values(this.#desks);
    const refused = desks.filter((desk) => !desk.saveAtOnce());
    keepSpareEntry(refused.length || this.#moving ? undefined : currentEntry());
    return !refused.some((desk) => desk.hasUnsavedChanges);
  }

  /** Puts the desks' threads, as last saved, in the history. */
  #write(method: 'pushState' | 'replaceState' = 'replaceState'): void {
    if (this.#moving) return;
    const { shown } = this.#tabs;
    const { thread, work } = this.#desks[shown];
    const link = thread.snapshot?.link;
    const clean = !link && shown === PUZZLES[0] && !location.hash;
    const fragment = clean ? '' : fragmentFor(shown, link);
    const threads = Object.fromEntries(PUZZLES.map((each) => [each, this.#desks[each].thread]));
    const entry: Entry = { version: 2, fragment, shown, threads };
    document.title = work ? `${titleOf(work)} · Oddgrid` : 'Oddgrid';
    try {
      history[method](entry, '', clean ? undefined : `#${fragment}`);
      this.#report(link && link !== fragment ? 'too-large' : 'whole');
    } catch {
      this.#report('failing');
    }
  }

  #report(keeping: Keeping): void {
    if (keeping === this.keeping) return;
    this.keeping = keeping;
    this.dispatchEvent(new Event('keeping'));
  }
}
