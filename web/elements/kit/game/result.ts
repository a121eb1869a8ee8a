import { encodeLink } from '../../../links/index.ts';
import type { Message } from '../../../messages/index.ts';
import type { Content } from '../../../model/set.ts';
import type { PuzzleState } from '../../../model/state.ts';
import type { Scope } from '../element/scope.ts';
import type { Linkable } from '../element/site.ts';
import { button } from '../ui/dom.ts';
import { copyText } from '../ui/transfer.ts';

export const DIFFICULTY_NAMES = {
  easy: 'puzzles.easy',
  medium: 'puzzles.medium',
  hard: 'puzzles.hard',
} as const;

/** The most that some chat programs take in one message. */
export const LONGEST_POST = 2000;

/** Where a friend can play the puzzle. A link holds neither the attempt nor the progress. */
export async function addressOf<State extends Content>({ store, page, site }: Linkable<State>) {
  // The camera may rest on a cell that a hint showed.
  const link = await encodeLink({ ...store.state, camera: null });
  const home = page ? location.href : site?.href;
  // With no site to open a link in, the puzzle is still on its author's page.
  return home ? `${home.replace(/[?#].*/s, '')}#${link}` : location.href;
}

/** Copies a win, to pass on. `outcome` must not give the answer away. It starts hidden. */
export function resultButton<State extends PuzzleState>(
  scope: Scope<State>,
  name: string,
  outcome: () => Message,
) {
  const { store, t } = scope;
  const writing = scope.latestRun();
  const write = async () => {
    const { hints, drawn } = store.state.progress;
    const heading = ['Oddgrid', name, drawn && t(DIFFICULTY_NAMES[drawn.difficulty])];
    const lines = [
      heading.filter(Boolean).join(' · '),
      t(outcome()),
      hints ? t('puzzles.hintsTaken', { count: hints }) : t('puzzles.noHints'),
      await addressOf(scope),
    ];
    return lines.join('\n');
  };
  const copy = () => copyText(scope, write(), t('puzzles.copiedResult'));
  const look = { icon: 'copy', primary: true } as const;
  const element = button(t('puzzles.copyResult'), () => writing.run(copy), look);
  element.hidden = true;
  return element;
}
