import { VIEW_ATTRIBUTES } from '../elements/kit/element/view-options.ts';
import { fill, h } from '../elements/kit/ui/dom.ts';
import { decodeContent } from '../links/index.ts';
import { PUZZLES } from '../model/puzzles.ts';
import { kindOf, siteAddress, titleOf } from './elements.ts';
import { listingIn, routeIn } from './routes.ts';
import { framedTest } from './testing/framed.ts';

/** The page inside someone's iframe: one bare element, which leaves history and focus alone. */
export function startFramed(options: URLSearchParams): void {
  const main = h('main');
  document.body.classList.add('framed');
  document.body.append(main);

  async function show(): Promise<void> {
    const link = location.hash;
    const route = routeIn(link.slice(1));
    if (route?.view === 'test')
      return fill(main, framedTest(route.puzzle, listingIn(link.slice(1))));
    // Given a link that does not open, either element says what is wrong with it.
    const state = await decodeContent(link).catch(() => null);
    if (link !== location.hash) return;
    if (state) document.title = titleOf(state);
    const element = h(`oddgrid-${state ? kindOf(state) : PUZZLES[0]}`, {
      ...Object.fromEntries(VIEW_ATTRIBUTES.map((name) => [name, options.get(name) ?? false])),
      state: link,
      site: siteAddress(),
      layout: 'fill',
    });
    fill(main, element);
  }

  addEventListener('hashchange', () => void show());
  void show();
}
