import { dequal } from 'dequal';
import { encodeLink } from '../../links/index.ts';
import { newId, newPiece, originOf, type Piece } from '../../model/piece.ts';
import type { PuzzleState } from '../../model/state.ts';
import { elementFor, type PuzzleElement } from '../elements.ts';
import { PAGES } from '../puzzles/index.ts';
import type { Route } from '../routes.ts';
import type { Database, SavedPiece } from './database.ts';

/** Carries the id of each piece that a tab writes to the other tabs. */
const writes = new BroadcastChannel('oddgrid-writes');

let lastTime = 0;

/** The time, but never the same twice, so that it orders what this page does. */
const nextTime = () => (lastTime = Math.max(Date.now(), lastTime + 1));

/**
 * The work in one view's element, and its place in the database. It fires `change`, `turn` when
 * its piece is another, and `left` when that sends one to Recent. `divert` is offered replacements.
 */
export class OpenWork extends EventTarget {
  readonly route: Route;
  readonly element: PuzzleElement;
  divert?: (state: PuzzleState, piece: Piece) => boolean;
  readonly #database: Database;
  /** Every piece that undo may reach, by each id that it has had. */
  readonly #held = new Map<string, Piece>();
  #latest: { piece: Piece; state: PuzzleState; time: number } | undefined;
  #isSaved = true;
  #isEdited = false;
  #link: { text: string; state: PuzzleState; piece: Piece; time: number } | undefined;

  constructor(route: Route, database: Database) {
    super();
    this.route = route;
    this.element = elementFor(route.puzzle, { layout: 'page', hidden: true });
    this.#database = database;
    database.addEventListener('write', () => this.#saveEdit());
    writes.addEventListener('message', ({ data }) => this.#fork(data as string));
  }

  /** Undefined until the view is first needed. */
  get state(): PuzzleState | undefined {
    return this.#latest?.state;
  }

  get piece(): Piece | undefined {
    return this.#latest?.piece;
  }

  /** The last link that was made of this piece. The first screen's is empty. */
  get link(): { text: string; time: number } | undefined {
    return this.#link?.piece === this.piece ? this.#link : undefined;
  }

  get isLinkBehind(): boolean {
    return !!this.state && (!this.link || this.#link!.state !== this.state);
  }

  holds(id: string): boolean {
    return !!this.piece && this.#held.get(id) === this.piece;
  }

  /** Shows work that is new to the page. */
  open(state: PuzzleState, piece = newPiece('generated')): void {
    const isFirst = !this.element.store;
    this.element.notices.clear();
    this.element.load(state, piece);
    if (!isFirst) return;
    const store = this.element.store!;
    store.divert = this.divert;
    store.listen((cause) => {
      this.#hear();
      this.#isEdited ||= cause !== 'adjust';
      // By then, `resume` has said whether there is anything to write.
      queueMicrotask(() => this.#saveEdit());
    });
    this.#hear();
  }

  /** Shows work from the database. Looking at it writes nothing. */
  resume({ state, time, ...saved }: SavedPiece): void {
    const known = this.#held.get(saved.id);
    const piece = Object.assign(known?.id === saved.id ? known : {}, structuredClone(saved));
    lastTime = Math.max(lastTime, time);
    this.open(state, piece);
    // A view may mend the state as it takes it in.
    if (this.state !== state) return;
    this.#latest = { piece, state, time };
    this.#isSaved = true;
    this.#isEdited = false;
  }

  /** Starts the write without waiting, as a page that is closing needs. */
  save(): void {
    if (this.#isSaved) return;
    const { piece, state, time } = this.#latest!;
    this.#isSaved = true;
    this.#isEdited = false;
    writes.postMessage(piece.id);
    const drafts = { ...piece.drafts };
    void this.#database.put({ id: piece.id, origin: originOf(piece), drafts, state, time });
  }

  async updateLink(): Promise<void> {
    if (!this.#latest || !this.isLinkBehind) return;
    const { state, piece, time } = this.#latest;
    const isFirstScreen = dequal(state, PAGES[state.puzzle].firstScreen());
    const text = isFirstScreen ? '' : await encodeLink(state);
    if (time > (this.#link?.time ?? 0) || state === this.state)
      this.#link = { text, state, piece, time };
  }

  /** WebKit drops a write that begins as the page unloads, so an edit waits only for the write before it. */
  #saveEdit(): void {
    if (this.#isEdited && !this.#database.isWriting) this.save();
  }

  #hear(): void {
    const { piece, state } = this.element.store!;
    const hasTurned = piece !== this.piece;
    if (hasTurned && this.piece) {
      this.save();
      if (originOf(this.piece) !== 'generated') this.dispatchEvent(new Event('left'));
    }
    this.#held.set(piece.id, piece);
    this.#latest = { piece, state, time: nextTime() };
    this.#isSaved = false;
    this.dispatchEvent(new Event('change'));
    if (hasTurned) this.dispatchEvent(new Event('turn'));
  }

  /** Another tab has carried a piece on, so this tab's becomes a piece of its own. */
  #fork(id: string): void {
    const piece = this.#held.get(id);
    if (piece?.id !== id) return;
    piece.id = newId();
    this.#held.set(piece.id, piece);
    if (piece !== this.piece) return;
    this.#hear();
    this.dispatchEvent(new Event('turn'));
  }
}
