import { decodeContent } from '../../links/index.ts';
import { message, type Message } from '../../messages/index.ts';
import { newPiece, originOf, type Piece } from '../../model/piece.ts';
import { isSet } from '../../model/set.ts';
import type { PuzzleState } from '../../model/state.ts';
import { titleOf } from '../elements.ts';
import { fragmentOf, listingIn, routeFor, routeIn, setRoute, type Route } from '../routes.ts';
import type { Views } from '../views.ts';
import { currentEntry } from './current-entry.ts';
import type { Database, SavedPiece } from './database.ts';
import { LONGEST_ADDRESS, type Entry } from './entry.ts';
import type { OpenWork } from './open-work.ts';

/** The least time between two saves. Safari allows a page 100 of them in 30 seconds. */
const PAUSE_MS = 350;
/** Large work waits longer, so that saving takes at most this share of the time. */
const SAVING_SHARE = 1 / 5;
const LONGEST_PAUSE_MS = 3000;

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

/** Explore and Play have their work's link in the address. The other views have their names. */
const showsLink = ({ view }: Route) => view === 'explore' || view === 'play';

/** How well the address holds the work in sight. */
export type Keeping = 'whole' | 'too-large' | 'failing';

/** Saves work as it is made, and keeps the history in step with the page, and the page with it. */
export class Address extends EventTarget {
  /** The event `keeping` tells of a change. */
  keeping: Keeping = 'whole';
  readonly #views: Views;
  readonly #database: Database;
  /** Counts moves between entries, so that what was begun for one never lands in another. */
  #move = 0;
  #moving = false;
  #saveWanted = false;
  #saving = false;
  /** Settles when a page that was about to unload has stayed after all. */
  #leaving: Promise<unknown> | undefined;

  constructor(views: Views, database: Database) {
    super();
    this.#views = views;
    this.#database = database;
    for (const work of views.works) {
      work.addEventListener('change', () => void this.#saveSoon());
      work.addEventListener('turn', () => this.#write());
      work.divert = (state, piece) => this.#divert(work, state, piece);
    }
    views.sets.addEventListener('move', () => void this.#saveSoon());
    const saveAtOnce = () => views.works.forEach((work) => work.save());
    addEventListener('popstate', () => void this.#read());
    addEventListener('pagehide', saveAtOnce);
    document.addEventListener('visibilitychange', saveAtOnce);
    addEventListener('beforeunload', (event) => {
      saveAtOnce();
      // Where only the address can keep the last edits, the browser's question gives it time.
      if (database.isFailing && views.work.isLinkBehind) event.preventDefault();
      // Writing to an entry that is being reloaded can lose it.
      else this.#leaving = pause(LONGEST_PAUSE_MS);
    });
    addEventListener('pageshow', () => (this.#leaving = undefined));
    void this.#read();
  }

  /** Goes to Explore, Test or a set as a new history entry, and resolves when it is in sight. */
  async goTo(route: Route): Promise<void> {
    this.#push(await this.#views.preparing(route));
  }

  /** Opens work in its own view, as a new history entry. `news` is said if that replaces work. */
  visit(work: SavedPiece | { state: PuzzleState; piece: Piece }, news?: Message): void {
    this.#push(() => this.#open(work, news));
  }

  #push(show: () => void): void {
    this.#move++;
    this.#moving = true;
    show();
    this.#arrive('pushState');
  }

  /** A replacement that belongs to another view is opened there. */
  #divert(from: OpenWork, state: PuzzleState, piece: Piece): boolean {
    const to = this.#views.workAt(routeFor(state));
    if (to === from) return false;
    this.visit({ state, piece });
    // What is said of it comes next.
    queueMicrotask(() => from.element.notices.moveTo(to.element.notices));
    return true;
  }

  #open(given: Parameters<Address['visit']>[0], news: Message | undefined): void {
    const route = routeFor(given.state);
    const work = this.#views.workAt(route);
    const { state, piece } = work;
    if ('piece' in given) work.open(given.state, given.piece);
    else work.resume(given);
    this.#views.show(route);
    if (!news || !state || !piece || originOf(piece) === 'generated') return;
    const undo = { label: message('page.undo'), act: () => work.open(state, piece) };
    work.element.notices.say(news, undo);
  }

  #arrive(method?: 'pushState'): void {
    this.#moving = false;
    this.#write(method);
    void this.#save();
  }

  async #read(): Promise<void> {
    const move = ++this.#move;
    const views = this.#views;
    this.#moving = true;
    try {
      const show = await this.#asked();
      if (move !== this.#move) return;
      show();
      this.#arrive();
    } catch (error) {
      const hasWork = views.works.some(({ state }) => state);
      const show = await views.preparing({ ...views.route, view: 'explore' });
      if (move !== this.#move) return;
      show();
      views.work.element.notices.fail(error);
      // With no work to keep, a damaged link stays in the address until there is, to be mended.
      if (hasWork) return this.#arrive();
      views.work.addEventListener('change', () => move === this.#move && this.#arrive(), {
        once: true,
      });
    }
  }

  /** Fetches what the history entry, or else the address, asks for, and gives the step that shows it. */
  async #asked(): Promise<() => void> {
    const views = this.#views;
    const entry = await currentEntry(this.#database);
    const fragment = location.hash.slice(1);
    const saved = entry ? await this.#piecesIn(entry) : new Map<OpenWork, SavedPiece>();
    const resume = () => saved.forEach((piece, work) => work.resume(piece));

    let route = fragment ? routeIn(fragment) : views.landing;
    if (entry) {
      const work = views.workAt(entry.route);
      const isKept = saved.has(work) || work.holds(entry.pieces[fragmentOf(work.route)] ?? '');
      if (isKept || route || entry.route.view === 'set') route = entry.route;
    }
    // Enter in the address bar asks for the link that is open, and must not wipe an attempt.
    route ??= views.works.find(({ link }) => link?.text === fragment)?.route;
    if (!route) {
      const state = await decodeContent(fragment);
      if (!isSet(state)) {
        const work = { state, piece: newPiece('brought') };
        return () => (resume(), this.#open(work, message('page.openedLink')));
      }
      route = setRoute({ fragment });
    }
    const show = await views.preparing(route, saved.has(views.workAt(route)));
    const listing = listingIn(fragment);
    if (listing) views.tests[route.puzzle].use(({ work }) => work.openListing(listing));
    return () => (resume(), show());
  }

  /**
   * The saved work that an entry brings back: that of its own view, and that of views which have none
   * yet. So Back undoes a link and never an edit, and work carries across the views.
   */
  async #piecesIn({ route, pieces, time }: Entry): Promise<Map<OpenWork, SavedPiece>> {
    const found = new Map<OpenWork, SavedPiece>();
    for (const work of this.#views.works) {
      const id = pieces[fragmentOf(work.route)];
      const isOwn = fragmentOf(work.route) === fragmentOf(route);
      if (!id || work.holds(id) || (work.state && !isOwn)) continue;
      const piece = await this.#database.piece(id);
      if (piece && !(isOwn && piece.time < time)) found.set(work, piece);
    }
    return found;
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
    const { works, work } = this.#views;
    for (const each of works) each.save();
    try {
      await work.updateLink();
      await this.#leaving;
      this.#write();
    } catch {
      this.#report('failing');
    }
  }

  #write(method: 'pushState' | 'replaceState' = 'replaceState'): void {
    if (this.#moving) return;
    const { route, work, works, sets } = this.#views;
    const link = showsLink(route) ? work.link : { text: '', time: 0 };
    const isTooLarge = !!link && link.text.length > LONGEST_ADDRESS;
    // A link that is still being made leaves the address as it is for a moment.
    let fragment = link ? fragmentOf(route) : location.hash.slice(1);
    if (link?.text && !isTooLarge) fragment = link.text;
    const pieces = Object.fromEntries(
      works.map((each) => [fragmentOf(each.route), each.piece?.id]),
    );
    const time = fragment === link?.text ? link.time : 0;
    const entry: Entry = { version: 3, fragment, route, pieces, time };
    const titled = link?.text ? work.state : sets.screen?.set();
    document.title = titled ? `${titleOf(titled)} · Oddgrid` : 'Oddgrid';
    try {
      history[method](entry, '', Object.assign(new URL(location.href), { hash: fragment }));
      if (link) this.#report(isTooLarge ? 'too-large' : 'whole');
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
