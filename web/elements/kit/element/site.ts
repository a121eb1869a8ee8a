import { encodeLink } from '../../../links/index.ts';
import type { Content } from '../../../model/set.ts';
import type { PuzzleState } from '../../../model/state.ts';
import { box, h } from '../ui/dom.ts';
import { icon } from '../ui/icons.ts';
import type { Scope } from './scope.ts';
import type { Store } from './store.ts';

const SETTLE_MS = 300;

/** What it takes to link to a puzzle or a set. */
export type Linkable<State extends Content> = { store: Store<State> } & Pick<
  Scope<PuzzleState>,
  'site' | 'page' | 't' | 'signal'
>;

/** "Open in the full page", where a site is known. It follows the reader's changes. */
export function siteLink<State extends Content>(scope: Linkable<State>) {
  if (!scope.site) return null;
  const address = new URL(scope.site);
  const link = h('a', { target: '_blank', rel: 'noopener' }, scope.t('kit.fullPage'), icon('away'));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const update = async () => {
    const { state } = scope.store;
    address.hash = await encodeLink(state);
    if (state === scope.store.state) link.href = address.href;
  };
  scope.store.listen(() => {
    clearTimeout(timer);
    timer = setTimeout(() => void update(), SETTLE_MS);
  }, scope.signal);
  void update();
  return box('site', link);
}
