import { box, h, select } from '../elements/kit/ui/dom.ts';
import { pathIcon, svg } from '../elements/kit/ui/icons.ts';
import { languages, translator } from '../messages/index.ts';
import { MODELS, PUZZLES } from '../model/puzzles.ts';
import { t } from './language.ts';
import { fragmentOf, VIEWS } from './routes.ts';
import type { Views } from './views.ts';

const ICONS = {
  language:
    'M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15zM2.5 10h15M10 2.5c-4 4-4 11 0 15 4-4 4-11 0-15',
  recent: 'M3 3.5v4h4M3.4 7.5A7 7 0 113 11M10 6.5v4l2.5 1.5',
  embed: 'M6 6l-4 4 4 4M14 6l4 4-4 4M11.5 4l-3 12',
  share:
    'M8.5 11.5a3.5 3.5 0 005 0l3-3a3.5 3.5 0 00-5-5l-1 1M11.5 8.5a3.5 3.5 0 00-5 0l-3 3a3.5 3.5 0 005 5l1-1',
};

export interface HeaderActions {
  chooseLanguage(tag: string): void;
  recent(): unknown;
  embed(): unknown;
  share(): unknown;
}

/** The five cells that XorLife reads. */
const logo = () =>
  svg(
    'svg',
    { viewBox: '0 0 26 26', 'aria-hidden': 'true' },
    ...[
      [9, 9],
      [9, 0],
      [0, 9],
      [18, 9],
      [9, 18],
    ].map(([x, y]) => svg('rect', { x: x!, y: y!, width: 8, height: 8, rx: 2 })),
  );

/** A narrow screen shows the icon alone. */
const face = (name: keyof typeof ICONS, label: string) => [
  pathIcon(ICONS[name]),
  h('span', {}, label),
];

/** An icon, with the browser's own menu unseen on top of it. Each language names itself. */
function languageSwitch(choose: (tag: string) => void) {
  const names = languages().map((tag) => [tag, translator(tag)('page.languageName')] as const);
  if (names.length < 2) return null;
  const menu = select(t('page.language'), names, choose);
  for (const option of menu.options) option.lang = option.value;
  menu.value = t.language;
  menu.title = t('page.language');
  return box('language', pathIcon(ICONS.language), menu);
}

function puzzleTabs(views: Views) {
  const tabs = PUZZLES.map((puzzle, index) => {
    const about = { type: 'button', role: 'tab', 'aria-controls': `${puzzle}-panel` };
    const tab = h('button', about, MODELS[puzzle].name);
    tab.onclick = () => {
      if (puzzle !== views.route.puzzle || views.route.view === 'set')
        location.hash = fragmentOf(views.routeTo(puzzle));
    };
    tab.onkeydown = ({ key, altKey }) => {
      if (altKey || (key !== 'ArrowLeft' && key !== 'ArrowRight')) return;
      const next = tabs.at((index + (key === 'ArrowLeft' ? -1 : 1)) % tabs.length)!;
      next.click();
      next.focus();
    };
    return tab;
  });
  return {
    element: h('div', { class: 'tabs', role: 'tablist', 'aria-label': t('page.puzzle') }, ...tabs),
    show() {
      tabs.forEach((tab, index) => {
        const isShown = PUZZLES[index] === views.route.puzzle;
        tab.tabIndex = isShown ? 0 : -1;
        tab.setAttribute('aria-selected', String(isShown && views.route.view !== 'set'));
      });
    },
  };
}

const VIEW_NAMES = {
  explore: 'page.explore',
  play: 'page.play',
  test: 'page.test',
  learn: 'page.learn',
} as const;

function viewLinks(views: Views) {
  const links = VIEWS.map((view) => {
    const link = h('a', {}, t(VIEW_NAMES[view]));
    link.onclick = () => view !== views.route.view;
    return link;
  });
  return {
    element: h('nav', { 'aria-label': t('page.views') }, ...links),
    show() {
      const current = views.route.view === 'set' ? 'play' : views.route.view;
      VIEWS.forEach((view, index) => {
        links[index]!.href = `#${fragmentOf({ ...views.route, view })}`;
        links[index]!.setAttribute('aria-current', view === current ? 'page' : 'false');
      });
    },
  };
}

/** The header's content, in the page's present language. It follows the views until `signal`. */
export function headerContent(views: Views, actions: HeaderActions, signal: AbortSignal) {
  function opener(name: 'recent' | 'embed' | 'share', label: string, className: string = name) {
    const attributes = { type: 'button', class: className, 'aria-haspopup': 'dialog' };
    const button = h('button', attributes, ...face(name, label));
    button.onclick = () => actions[name]();
    return button;
  }

  const [tabs, links] = [puzzleTabs(views), viewLinks(views)];
  const senders = [opener('embed', t('page.embed')), opener('share', t('page.share'), 'primary')];
  const follow = () => {
    tabs.show();
    links.show();
    // Test shows no work of the reader's to send.
    for (const each of senders) each.hidden = views.route.view === 'test';
  };
  views.addEventListener('switch', follow, { signal });
  follow();
  return [
    h('h1', {}, logo(), h('span', {}, 'Oddgrid')),
    tabs.element,
    links.element,
    box(
      'actions',
      languageSwitch((tag) => actions.chooseLanguage(tag)),
      opener('recent', t('page.recent')),
      ...senders,
    ),
  ];
}
