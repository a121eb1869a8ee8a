import type { View } from '../elements/kit/element/scope.ts';
import { h } from '../elements/kit/ui/dom.ts';
import type { Notices } from '../elements/kit/ui/notices.ts';
import { MODELS, PUZZLES } from '../model/puzzles.ts';
import type { Puzzle, PuzzleState } from '../model/state.ts';
import { ADDITIONS } from './additions.ts';
import { PAGES } from './puzzles/index.ts';
import { fragmentOf, homeOf, routeIn, WELCOME, type Route } from './routes.ts';
import type { Database } from './saving/database.ts';
import { OpenWork } from './saving/open-work.ts';
import { SetView } from './sets/view.ts';
import { inStorage } from './storage.ts';
import { TestView } from './testing/view.ts';
import { welcomeState } from './welcome.ts';

const STORAGE_KEY = 'oddgrid-view';

/** Where the next visit begins. After any day's puzzles, that is at its own day's. */
function landingAfter(route: Route): string {
  const fragment = fragmentOf(route);
  if (route.view !== 'set') return fragment || route.puzzle;
  return fragment.startsWith('daily') ? 'daily' : fragmentOf({ ...route, view: 'play' });
}

/** Every view of both puzzles, one in sight. Fires `switch` when that changes. */
export class Views extends EventTarget {
  readonly element = h('main', { tabindex: -1 });
  /** Explore and Play each keep their own work and undo history, and so does the welcome. */
  readonly works: OpenWork[];
  readonly tests: Record<Puzzle, TestView>;
  readonly sets: SetView;
  #route: Route = { puzzle: PUZZLES[0], view: 'explore' };
  /** Where each puzzle was last explored or played. */
  readonly #lastBoards = new Map<Puzzle, Route>();

  constructor(database: Database) {
    super();
    const homes = PUZZLES.flatMap((puzzle): Route[] => [
      { puzzle, view: 'explore' },
      { puzzle, view: 'play' },
    ]);
    this.works = [...homes, WELCOME].map((route) => new OpenWork(route, database));
    const tests = PUZZLES.map((puzzle) => [puzzle, new TestView(puzzle, database)]);
    this.tests = Object.fromEntries(tests) as Record<Puzzle, TestView>;
    for (const puzzle of PUZZLES) {
      const elements = this.works.flatMap((work) =>
        work.route.puzzle === puzzle ? work.element : [],
      );
      for (const element of elements) element.moreStyles = ADDITIONS[puzzle].styles;
      const about = { id: `${puzzle}-panel`, role: 'tabpanel', 'aria-label': MODELS[puzzle].name };
      this.element.append(
        h('div', { ...about, hidden: true }, ...elements, this.tests[puzzle].element),
      );
    }
    this.sets = new SetView(database);
    this.element.append(h('div', { hidden: true }, this.sets.element));
  }

  get route(): Route {
    return this.#route;
  }

  /** The work that the view in sight shows, or is about. */
  get work(): OpenWork {
    return this.workAt(this.#route);
  }

  get notices(): Notices {
    const { puzzle, view } = this.#route;
    if (view === 'set') return this.sets.notices;
    return view === 'test' ? this.tests[puzzle].notices : this.work.element.notices;
  }

  /** Where an address with no fragment leads: the view last used, or on a first visit the welcome. */
  get landing(): Route {
    return routeIn(inStorage('localStorage', (each) => each.getItem(STORAGE_KEY)) ?? '') ?? WELCOME;
  }

  workAt(route: Route): OpenWork {
    const home = fragmentOf(homeOf(route));
    return this.works.find((work) => fragmentOf(work.route) === home)!;
  }

  /** Where a puzzle's tab leads from the view in sight. */
  routeTo(puzzle: Puzzle): Route {
    const { view } = this.#route;
    if (view === 'test' || view === 'learn') return { puzzle, view };
    if (view === 'set') return { puzzle, view: 'play' };
    return this.#lastBoards.get(puzzle) ?? { puzzle, view: PAGES[puzzle].firstView };
  }

  /** Makes the first work of a view that has none, unless some `isComing`. Gives the step that shows it. */
  async preparing(route: Route, isComing = false): Promise<() => void> {
    // The header's links lead back to the puzzle that a set was opened from.
    if (route.view === 'set' && !route.set!.id) route = { ...route, puzzle: this.#route.puzzle };
    const openSet = route.view === 'set' && (await this.sets.preparing(route.set!));
    const work = this.workAt(route);
    const first = work.state || isComing ? undefined : await this.#firstWork(work.route);
    return () => {
      if (first && !work.state) work.open(first);
      this.show(openSet ? { ...route, set: openSet() } : route);
    };
  }

  /** The route's view must have its work. */
  show(route: Route): void {
    const { puzzle, view } = (this.#route = route);
    const { element } = this.work;
    const other = view === 'set' ? this.sets : view === 'test' && this.tests[puzzle];
    const shown = other ? other.element : element;
    const own = (ADDITIONS[puzzle].views as Partial<Record<string, View<PuzzleState>>>)[view];
    if (own) element.useView(own);
    // The focus would be lost with the view that held it.
    const focus = document.activeElement;
    if (this.element.contains(focus) && !shown.contains(focus))
      this.element.focus({ preventScroll: true });
    for (const panel of this.element.children as Iterable<HTMLElement>) {
      panel.hidden = panel !== shown.parentElement;
      for (const each of panel.children as Iterable<HTMLElement>) each.hidden = each !== shown;
    }
    if (view === 'test') this.tests[puzzle].show();
    if (view !== 'set') this.sets.leave();
    if (view === 'explore' || view === 'play') this.#lastBoards.set(puzzle, route);
    inStorage('localStorage', (each) => each.setItem(STORAGE_KEY, landingAfter(route)));
    this.dispatchEvent(new Event('switch'));
  }

  async #firstWork({ puzzle, view }: Route): Promise<PuzzleState> {
    if (view === 'welcome') return welcomeState();
    if (view === 'play') return PAGES[puzzle].firstGame();
    // What was drawn in the welcome carries on.
    const { state, piece } = this.workAt(WELCOME);
    const isDrawn = state?.puzzle === puzzle && piece?.origin === 'edited';
    return isDrawn ? { ...state, camera: null } : PAGES[puzzle].firstScreen();
  }
}
