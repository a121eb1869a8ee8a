import { call } from '../../engine/client.ts';
import { LONGEST_LINKED_SIDE, paintLinks } from '../../figures/mines/paint.ts';
import { areaOf, countFlips, inverseOf, type Cells } from '../../model/cells.ts';
import { allowanceOf, mapSize } from '../../model/mines.ts';
import type { Camera } from '../../model/plane.ts';
import { UNTRIED } from '../../model/state.ts';
import { box, choices, disclosure, h, type Child } from '../kit/ui/dom.ts';
import { closeOn, mapCard, type CardOptions, type MinesScope } from './card.ts';

/** Stands on either side of what is bold in a sentence. No translation can hold it. */
const BOLD = '\0';

const paragraph = (sentence: string) =>
  h('p', {}, ...sentence.split(BOLD).map((part, at) => (at % 2 ? h('strong', {}, part) : part)));

const bold = ({ t }: MinesScope, value: number) => BOLD + t.number(value) + BOLD;

const linked = (cells: () => Cells): CardOptions => ({
  cells,
  overlay: (picture) => paintLinks(picture, cells()),
});

/** Pictures of A and its inverse under one camera. The first two get the words on their links. */
function linkedCards(scope: MinesScope) {
  const { t } = scope;
  const cards: ReturnType<typeof mapCard>[] = [];
  /** They belong to one state, whatever the store holds while the lesson is folded away. */
  const maps = { a: scope.store.state.a, inverse: scope.store.state.a };
  let size = '';
  let moved: Camera | null = null;
  const camera = {
    get: () => moved,
    set(next: Camera | null) {
      moved = next;
      for (const { board } of cards) board.redraw();
    },
  };
  const adding = scope.latestRun(t('diagram.adding'));
  return {
    maps,
    add(name: string, options: CardOptions) {
      const card = mapCard(scope, name, { ...options, camera });
      cards.push(card);
      return card;
    },
    show(a: Cells) {
      if (size !== mapSize(a)) {
        const corner = closeOn([Math.min(4, a.width >> 1), Math.min(4, a.height >> 1)]);
        moved = Math.max(a.width, a.height) > LONGEST_LINKED_SIDE ? corner : null;
      }
      size = mapSize(a);
      Object.assign(maps, { a, inverse: inverseOf(a) });
      void adding.run(async (options) => {
        const [sum, inverseSum] = await call('mineSums', { maps: [a, maps.inverse] }, options);
        cards[0]!.say(paragraph(t('diagram.links', { sum: bold(scope, sum!) })));
        cards[1]!.say(paragraph(t('diagram.inverting', { sum: bold(scope, inverseSum!) })));
      });
    },
    layOut: () => box('lesson', ...cards.map(({ element }) => element)),
  };
}

/** Why A or its inverse is always an answer, in three pictures of the reader's own maps. */
export function steps(scope: MinesScope, details?: HTMLDetailsElement): Child[] {
  const { store, t } = scope;
  const pictures = linkedCards(scope);
  const { maps } = pictures;
  let { b } = store.state;

  /** A picture of A or its inverse. With a `label`, the reader chooses which. */
  const step = (name: string, options: (map: () => Cells) => CardOptions, label?: string) => {
    let inverted = false;
    const card = pictures.add(
      name,
      options(() => (inverted ? maps.inverse : maps.a)),
    );
    const choose = (chosen: boolean) => {
      tabs.show((inverted = chosen));
      card.refresh();
    };
    const tabs = choices(
      label ?? '',
      [
        [false, 'A'],
        [true, t('diagram.inverse')],
      ],
      choose,
    );
    if (label) card.head.append(tabs.element);
    return { ...card, choose };
  };
  const links = step(t('diagram.linksStep'), linked);
  const inverting = step(t('diagram.invertStep'), linked, t('diagram.linkedMap'));
  const nearer = step(
    t('diagram.flipStep'),
    (cells) => ({ cells, original: () => b }),
    t('diagram.flipTarget'),
  );

  const share = (flips: number) => {
    const part = box('');
    part.style.flexGrow = String(flips);
    return part;
  };
  const update = () => {
    if (details?.open === false) return;
    ({ b } = store.state);
    pictures.show(store.state.a);
    const [toA, toInverse] = [countFlips(b, maps.a), countFlips(b, maps.inverse)];
    links.choose(false);
    inverting.choose(true);
    nearer.choose(toInverse < toA);
    const sentence = t('diagram.nearer', {
      toA: bold(scope, toA),
      toInverse: bold(scope, toInverse),
      area: bold(scope, areaOf(b)),
      count: allowanceOf(b),
    });
    nearer.say(box('stack', paragraph(sentence), box('shares', share(toA), share(toInverse))));
  };
  scope.watch(['a', 'b'], update);
  details?.addEventListener('toggle', update);
  return [pictures.layOut()];
}

export const lesson = (scope: MinesScope) =>
  disclosure(scope.t('diagram.how'), (details) => steps(scope, details));

/** The lesson's links, standing alone. A flip on either board is made on both. */
function linksDiagram(scope: MinesScope): Node {
  const { store, t } = scope;
  const pictures = linkedCards(scope);
  const card = (name: string, map: 'a' | 'inverse', toA: (cells: Cells) => Cells) => {
    const editor = {
      commit: (cells: Cells, group?: object) => store.commit({ a: toA(cells), ...UNTRIED }, group),
      revert: (group: object) => store.revert(group),
    };
    const options = linked(() => pictures.maps[map]);
    return pictures.add(name, scope.edits === 'none' ? options : { ...options, editor });
  };
  const cards = [
    card(t('diagram.mapA'), 'a', (cells) => cells),
    card(t('diagram.inverse'), 'inverse', inverseOf),
  ];
  scope.watch(['a'], ({ a }) => {
    pictures.show(a);
    for (const each of cards) each.refresh();
  });
  return box('pane', pictures.layOut());
}

export const MINES_DIAGRAMS = { links: linksDiagram };
