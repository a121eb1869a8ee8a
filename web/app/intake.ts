import { useUndoKeys } from '../elements/kit/element/keys.ts';
import { receive } from '../elements/kit/ui/transfer.ts';
import { call } from '../engine/client.ts';
import { PUZZLES } from '../model/puzzles.ts';
import type { PuzzleState } from '../model/state.ts';
import type { Text } from '../model/text.ts';
import { PAGES } from './puzzles/index.ts';
import type { Address } from './saving/address.ts';
import type { Tabs } from './tabs.ts';

/** Whose a text is. With maps in sight, all that could be an output for them stays with them. */
async function ownerOf(text: Text, inSight: PuzzleState | undefined, signal: AbortSignal) {
  const maps = inSight && PAGES[inSight.puzzle].mapsOf?.(inSight);
  const { kind } = await call('identify', { text, maps }, { signal });
  return PUZZLES.find((puzzle) => PAGES[puzzle].reads.includes(kind))!;
}

/** Takes pastes, drops and undo keys anywhere on the page, and sends each to the right puzzle. */
export function takeInput(tabs: Tabs, address: Address): void {
  const inFront = () => !document.querySelector('dialog[open]');
  receive(document.body, inFront, (source) => tabs.element().open(source));
  addEventListener('keydown', (event) => inFront() && useUndoKeys(event, tabs.element()));

  /** Text that one tab sent to the other is not sent back. */
  let sent: Text | undefined;
  for (const puzzle of PUZZLES) {
    const element = tabs.element(puzzle);
    element.addEventListener('oddgrid-open', (event) => {
      event.preventDefault();
      void address.visit((event as CustomEvent<{ state: PuzzleState }>).detail.state);
    });
    // Text that is neither puzzle's rejects here, with the fault of the one that it most resembles.
    element.elsewhere = async (text, signal) => {
      if (text === sent) return false;
      const owner = await ownerOf(text, element.current, signal);
      if (owner === puzzle) return false;
      sent = text;
      tabs.show(owner);
      await tabs.element().open(text);
      sent = undefined;
      return true;
    };
  }
}
