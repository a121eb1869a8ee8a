import { useUndoKeys } from '../elements/kit/element/keys.ts';
import { bytesOf, receive } from '../elements/kit/ui/transfer.ts';
import { call } from '../engine/client.ts';
import { encodeLink } from '../links/index.ts';
import { message } from '../messages/index.ts';
import { newPiece } from '../model/piece.ts';
import { PUZZLES } from '../model/puzzles.ts';
import { isSet, type Content } from '../model/set.ts';
import type { Puzzle, PuzzleState } from '../model/state.ts';
import { decoded, type Text } from '../model/text.ts';
import { isPhoto, offerOwnSeed } from './own-seed/open.ts';
import { PAGES } from './puzzles/index.ts';
import { routeIn, setRoute, type Route } from './routes.ts';
import type { Address } from './saving/address.ts';
import { droppedIn, isBatch, isNumberedOutput, type Dropped } from './testing/drops.ts';
import { isSourceName, languageOf } from './testing/source/languages.ts';
import type { Views } from './views.ts';

/** Whose a text is. With maps in sight, all that could be an output for them stays with them. */
async function ownerOf(text: Text, inSight: PuzzleState | undefined, signal: AbortSignal) {
  const maps = inSight && PAGES[inSight.puzzle].mapsOf?.(inSight);
  const { kind } = await call('identify', { text, maps }, { signal });
  return PUZZLES.find((puzzle) => PAGES[puzzle].reads.includes(kind))!;
}

/** Whether a file that is named as a source or an output is for Test. A listing of rows is not, nor an output for the maps in sight. */
async function isForTest(file: File, inSight: PuzzleState | undefined): Promise<boolean> {
  const bytes = await bytesOf(file);
  if (isSourceName(file.name))
    return /\b(main|class|def|function|print|console)\b/.test(decoded(bytes));
  const maps = inSight && PAGES[inSight.puzzle].mapsOf?.(inSight);
  if (!maps) return true;
  const { map } = await call('checkMines', { a: maps.a, b: maps.b, answer: bytes, strict: true });
  return !map && /\d\d/.test(file.name);
}

/** Goes to the view whose address ends `text`, as that of a day's puzzles ends their result. */
function followAddress(text: string): boolean {
  const fragment = /(?:^|\n)(?:https?|file):\S*#(\S+)$/.exec(text.trim().slice(-2000))?.[1];
  if (!fragment || !routeIn(fragment)) return false;
  location.hash = fragment;
  return true;
}

/** Takes pastes, drops and undo keys anywhere on the page, and sends each to the right view. */
export function takeInput(views: Views, address: Address): void {
  const inFront = () => !document.querySelector('dialog[open]');
  const isTesting = () => views.route.view === 'test';
  const hidesWork = () => isTesting() || views.route.view === 'set';

  async function openAt(route: Route, source: Text | File): Promise<void> {
    await address.goTo(route);
    await views.work.element.open(source);
  }

  async function test(puzzle: Puzzle, dropped: Dropped[]): Promise<void> {
    if (!isTesting() || puzzle !== views.route.puzzle) await address.goTo({ puzzle, view: 'test' });
    views.tests[puzzle].use((panel) => panel.take(dropped));
  }

  // Ahead of the elements, which would read the first file as a puzzle.
  async function catchTests(event: DragEvent): Promise<void> {
    const dropped = event.dataTransfer && inFront() ? droppedIn(event.dataTransfer) : [];
    const [{ name } = { name: '' }] = dropped;
    const isSure = isBatch(dropped) || (isTesting() && !!name && !name.endsWith('.oddgrid'));
    if (!isSure && !isSourceName(name) && !isNumberedOutput(name)) return;
    event.preventDefault();
    const { element } = views.work;
    const file = dropped[0] as File;
    if (isSure || (await isForTest(file, element.current).catch(() => false)))
      await test(views.route.puzzle, dropped);
    else await element.open(file);
  }

  addEventListener('drop', (event) => void catchTests(event), { capture: true });
  receive(document.body, inFront, (source) => {
    if (!hidesWork()) return views.work.element.open(source);
    if (!isTesting() || typeof source !== 'string' || !languageOf(source))
      return openAt(views.work.route, source);
    return views.tests[views.route.puzzle].use(({ work }) => work.open(source));
  });
  addEventListener('keydown', (event) => {
    if (inFront() && !hidesWork()) useUndoKeys(event, views.work.element);
  });
  addEventListener('oddgrid-open', (event) => {
    event.preventDefault();
    const { state } = (event as CustomEvent<{ state: Content }>).detail;
    if (!isSet(state))
      return address.visit({ state, piece: newPiece('brought') }, message('page.openedLink'));
    encodeLink(state)
      .then((fragment) => address.goTo(setRoute({ fragment })))
      .catch((error: unknown) => views.notices.fail(error));
  });

  for (const view of Object.values(views.tests)) {
    view.explore = (state) => address.visit({ state, piece: newPiece('generated') });
    view.passOn = test;
  }

  /** Text that one puzzle sent to the other is not sent back. */
  let sent: Text | undefined;
  for (const { element, route } of views.works) {
    element.divert = (source) => {
      if (typeof source === 'string') return followAddress(source);
      if (!(source instanceof File && isPhoto(source))) return false;
      const use = (state: PuzzleState) => address.visit({ state, piece: newPiece('edited') });
      offerOwnSeed(element.notices, use, source);
      return true;
    };
    // Text that is neither puzzle's rejects here, with the fault of the one that it most resembles.
    element.elsewhere = async (text, signal) => {
      if (text === sent) return false;
      const puzzle = await ownerOf(text, element.current, signal);
      if (puzzle === route.puzzle) return false;
      sent = text;
      await openAt({ puzzle, view: 'explore' }, text);
      sent = undefined;
      return true;
    };
  }
}
