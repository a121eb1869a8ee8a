import { encodeLink } from '../../links/index.ts';
import type { Puzzle } from '../../model/state.ts';
import { siteAddress } from '../elements.ts';
import { droppedIn } from './drops.ts';
import type { VerdictDetail } from './running.ts';
import { TestView } from './view.ts';

/** The Test view inside someone's iframe, whose page hears each verdict. */
export function framedTest(puzzle: Puzzle, listing: string | undefined): HTMLElement {
  const view = new TestView(puzzle);
  const { element } = view;
  view.explore = async (state) => open(`${siteAddress()}#${await encodeLink(state)}`);
  view.show();
  if (listing) view.use(({ work }) => work.openListing(listing));

  element.ondragover = () => false;
  const take = (event: DragEvent) => {
    const dropped = droppedIn(event.dataTransfer!);
    if (!dropped.length) return;
    event.preventDefault();
    view.use((panel) => panel.take(dropped));
  };
  element.addEventListener('drop', take, { capture: true });
  element.addEventListener('oddgrid-verdict', (event) => {
    parent.postMessage({ type: event.type, ...(event as CustomEvent<VerdictDetail>).detail }, '*');
  });
  return element;
}
