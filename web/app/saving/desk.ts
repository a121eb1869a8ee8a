import type { Cause } from '../../elements/kit/element/store.ts';
import type { Puzzle, PuzzleState } from '../../model/state.ts';
import type { PuzzleElement } from '../elements.ts';
import { PAGES } from '../puzzles/index.ts';
import type { Recent } from './recent.ts';
import { isSaved, restored, savedAtOnce, savedOf, type Saved } from './saved.ts';
import { nextTime, Shelf } from './shelf.ts';

/** A state as it was at one time. */
export interface Snapshot extends Saved {
  time: number;
}

/**
 * One line of work on one puzzle. Opening a link starts another, and history entries name theirs.
 * So Back undoes a link, and never an edit: it shows the latest state of the entry's threads.
 */
export interface Thread {
  id: string;
  /** None while the puzzle still shows its first screen. */
  snapshot?: Snapshot | undefined;
}

/** Of keeping in Recent. `opened` work came whole from elsewhere, and has only been looked at. */
type Worth = 'nothing' | 'opened' | 'edited';

const MOST_PUT_ASIDE = 16;

/** A page can't write to an entry that it has left or is leaving, so the latest edits go here. */
const aside = new Shelf<Snapshot>('sessionStorage', 'oddgrid-thread-1:', isSaved);

export const newThreadId = () => Math.random().toString(36).slice(2);

/** The work that is open in one puzzle's element. */
export class Desk {
  readonly #puzzle: Puzzle;
  readonly #element: PuzzleElement;
  readonly #recent: Recent;
  /** The threads that this page has left, which outlast a storage that is blocked. */
  readonly #left = new Map<string, Snapshot>();
  #thread: Thread = { id: newThreadId() };
  /** Zero on the first screen. */
  #changedAt = 0;
  #worth: Worth = 'nothing';

  constructor(puzzle: Puzzle, element: PuzzleElement, recent: Recent, onChange: () => void) {
    this.#puzzle = puzzle;
    this.#element = element;
    this.#recent = recent;
    const listen = () =>
      element.store!.listen((cause, before) => {
        this.#hear(cause, before);
        onChange();
      });
    element.addEventListener('oddgrid-change', listen, { once: true });
  }

  get thread(): Thread {
    return this.#thread;
  }

  /** Undefined on the first screen. */
  get work(): PuzzleState | undefined {
    return this.#changedAt ? this.#element.store?.state : undefined;
  }

  get hasUnsavedChanges(): boolean {
    return this.#changedAt > (this.#thread.snapshot?.time ?? 0);
  }

  /** Brings the thread's snapshot up to date. */
  async save(): Promise<void> {
    if (!this.hasUnsavedChanges) return;
    const [thread, time] = [this.#thread, this.#changedAt];
    const snapshot = { ...(await savedOf(this.work!)), time };
    if (time > (thread.snapshot?.time ?? 0)) thread.snapshot = snapshot;
  }

  /** Keeps the work without waiting, as the page is hidden. Says whether storage took it. */
  saveAtOnce(): boolean {
    const snapshot = this.#latest();
    if (!snapshot) return true;
    if (this.#worth === 'edited' && snapshot.time === this.#changedAt) {
      this.#recent.fileOpen(this.work!, snapshot, this.#thread.id);
    }
    return this.#putAside(snapshot);
  }

  /** Saves a state that is new to the page, and gives the step that shows it in a new thread. */
  async beginning(state: PuzzleState): Promise<() => void> {
    const snapshot = { ...(await savedOf(state)), time: nextTime() };
    return () => this.#turnTo({ id: newThreadId(), snapshot }, state, 'opened');
  }

  /** Decodes the latest state of a history entry's thread, and gives the step that shows it. */
  async resuming({ id, snapshot: inEntry }: Thread): Promise<() => void> {
    const [snapshot] = [inEntry, this.#left.get(id), aside.get(id)?.item]
      .filter((each) => !!each)
      .sort((first, second) => second.time - first.time);
    if (id === this.#thread.id && this.#changedAt >= (snapshot?.time ?? 0)) return () => undefined;
    if (!snapshot) return () => this.#turnTo({ id }, PAGES[this.#puzzle].firstScreen(), 'nothing');
    const state = await restored(snapshot);
    return () => this.#turnTo({ id, snapshot }, state, 'edited');
  }

  #turnTo(thread: Thread, state: PuzzleState, worth: Worth): void {
    const leaving = this.#latest();
    if (leaving) {
      this.#left.set(this.#thread.id, leaving);
      this.#putAside(leaving);
    }
    this.#element.notices.clear();
    if (thread.snapshot || this.#changedAt) this.#element.load(state);
    this.#thread = thread;
    this.#changedAt = thread.snapshot?.time ?? 0;
    this.#worth = worth;
    // A view may mend the state as it takes it in.
    const loaded = this.#element.store?.state;
    const parts = Object.keys(state) as (keyof PuzzleState)[];
    if (thread.snapshot && parts.some((part) => loaded![part] !== state[part])) this.#touch();
  }

  #hear(cause: Cause, before: PuzzleState): void {
    this.#touch();
    if (cause === 'replace') {
      if (this.#worth !== 'nothing') {
        // Work that no link can hold has been reported when it could not be saved.
        this.#recent.file(before, this.#worth === 'edited', this.#thread.id).catch(() => null);
      }
      this.#worth = 'opened';
    } else if (cause !== 'adjust' || before.progress !== this.work!.progress) {
      this.#worth = 'edited';
    }
  }

  #touch(): void {
    this.#changedAt = nextTime(this.#changedAt);
  }

  #latest(): Snapshot | undefined {
    if (!this.hasUnsavedChanges) return this.#thread.snapshot;
    try {
      return { ...savedAtOnce(this.work!), time: this.#changedAt };
    } catch {
      return this.#thread.snapshot;
    }
  }

  #putAside(snapshot: Snapshot): boolean {
    const stored = aside.put(this.#thread.id, snapshot);
    for (const { key } of aside.all().slice(MOST_PUT_ASIDE)) aside.remove(key);
    return stored;
  }
}
