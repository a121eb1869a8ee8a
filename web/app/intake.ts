import { useUndoKeys } from '../elements/kit/element/keys.ts';
import { receive } from '../elements/kit/ui/transfer.ts';
import { call } from '../engine/client.ts';
import { message } from '../messages/index.ts';
import { newPiece } from '../model/piece.ts';
import { PUZZLES } from '../model/puzzles.ts';
import type { PuzzleState } from '../model/state.ts';
import type { Text } from '../model/text.ts';
import { isPhoto, offerOwnSeed } from './own-seed/open.ts';
import { PAGES } from './puzzles/index.ts';
import type { Route } from './routes.ts';
import type { Address } from './saving/address.ts';
import { isBatch, sourcesIn } from './testing/drops.ts';
import type { Views } from './views.ts';

/** Whose a text is. With maps in sight, all that could be an output for them stays with them. */
async function ownerOf(text: Text, inSight: PuzzleState | undefined, signal: AbortSignal) {
  const maps = inSight && PAGES[inSight.puzzle].mapsOf?.(inSight);
  const { kind } = await call('identify', { text, maps }, { signal });
  return PUZZLES.find((puzzle) => PAGES[puzzle].reads.includes(kind))!;
}

/** Takes pastes, drops and undo keys anywhere on the page, and sends each to the right view. */
export function takeInput(views: Views, address: Address): void {
  const inFront = () => !document.querySelector('dialog[open]');
  const isTesting = () => views.route.view === 'test';

  async function openAt(route: Route, source: Text | File): Promise<void> {
    await address.goTo(route);
    await views.work.element.open(source);
  }

  // Ahead of the elements, which would read the first file as a puzzle.
  function catchOutputs(event: DragEvent): void {
    const sources = event.dataTransfer && inFront() ? sourcesIn(event.dataTransfer) : [];
    const isAimed = isTesting() && sources.some(({ name }) => !name.endsWith('.oddgrid'));
    if (!isAimed && !isBatch(sources)) return;
    event.preventDefault();
    const { puzzle } = views.route;
    if (!isTesting()) void address.goTo({ puzzle, view: 'test' });
    views.tests[puzzle].take(sources);
  }

  addEventListener('drop', catchOutputs, { capture: true });
  receive(document.body, inFront, (source) =>
    isTesting() ? openAt(views.work.route, source) : views.work.element.open(source),
  );
  addEventListener('keydown', (event) => {
    if (inFront() && !isTesting()) useUndoKeys(event, views.work.element);
  });
  addEventListener('oddgrid-open', (event) => {
    event.preventDefault();
    const { state } = (event as CustomEvent<{ state: PuzzleState }>).detail;
    address.visit({ state, piece: newPiece('brought') }, message('page.openedLink'));
  });

  for (const view of Object.values(views.tests)) {
    view.explore = (state) => address.visit({ state, piece: newPiece('generated') });
  }

  /** Text that one puzzle sent to the other is not sent back. */
  let sent: Text | undefined;
  for (const { element, route } of views.works) {
    element.divertFile = (file) => {
      const use = (state: PuzzleState) => address.visit({ state, piece: newPiece('edited') });
      if (isPhoto(file)) offerOwnSeed(element.notices, use, file);
      return isPhoto(file);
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
