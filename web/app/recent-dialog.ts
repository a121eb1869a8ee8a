import { canvasOf } from '../elements/kit/canvas/figure-canvas.ts';
import { box, button, fill, h, iconButton } from '../elements/kit/ui/dom.ts';
import { callWith } from '../engine/client.ts';
import { figureOf } from '../figures/index.ts';
import { message } from '../messages/index.ts';
import { MODELS } from '../model/puzzles.ts';
import type { PuzzleState } from '../model/state.ts';
import { showDialog } from './dialog.ts';
import { t } from './language.ts';
import { PAGES } from './puzzles/index.ts';
import type { Address } from './saving/address.ts';
import { MOST_OF_AN_ORIGIN, type Database } from './saving/database.ts';
import { recentItems, type RecentItem } from './saving/recent.ts';
import type { Views } from './views.ts';

const THUMBNAIL_PIXELS = 144;

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

function ageOf(time: number): string {
  const age = Date.now() - time;
  const unit = UNITS.find(([, length]) => age >= length);
  if (!unit) return t('recent.justNow');
  return new Intl.RelativeTimeFormat(t.language).format(-Math.floor(age / unit[1]), unit[0]);
}

function nameOf({ title, mode, puzzle }: PuzzleState): string {
  const task = PAGES[puzzle].taskNames[mode];
  return title || (task ? t(task) : MODELS[puzzle].name);
}

async function thumbnailOf(state: PuzzleState, signal: AbortSignal) {
  const figure = await figureOf(state, {
    t,
    ask: callWith({ signal }),
    size: THUMBNAIL_PIXELS,
    theme: document.body.classList.contains('dark') ? 'dark' : 'light',
    part: 'whole',
    thumbnail: true,
  });
  return canvasOf(figure, devicePixelRatio);
}

/** The work that a person brought or edited, newest first. */
export async function recentDialog(database: Database, views: Views, address: Address) {
  const items = await recentItems(database, views.works);
  const list = h('ul', { class: 'cards' });
  const about = h('p', { class: 'muted' });
  const off = database.isFailing && h('p', { class: 'warning' }, t('recent.off'));
  const footer = box('row');
  const life = new AbortController();
  let pictures = Promise.resolve();

  function showExtent(): void {
    const empty = !list.childElementCount;
    list.hidden = footer.hidden = empty;
    about.textContent = empty ? t('recent.empty') : t('recent.about', { count: MOST_OF_AN_ORIGIN });
    if (empty) dialog.querySelector('button')!.focus();
  }

  function card({ piece, ids }: RecentItem) {
    const { state, time, drafts } = piece;
    const picture = box('thumbnail');
    // One at a time, newest first. A card whose picture fails still opens.
    pictures = pictures
      .then(async () => fill(picture, await thumbnailOf(state, life.signal)))
      .catch(() => undefined);
    const open = h(
      'button',
      { type: 'button', class: 'card' },
      picture,
      h('strong', {}, nameOf(state)),
      h('span', { class: 'small' }, t(PAGES[state.puzzle].summary(state))),
      Object.keys(drafts).length > 0 && h('span', { class: 'small' }, t('recent.hasDraft')),
      h('span', { class: 'small muted' }, ageOf(time)),
    );
    picture.setAttribute('aria-hidden', 'true');
    open.onclick = () => {
      dialog.close();
      address.visit(piece, message('recent.opened'));
    };
    const remove = iconButton(t('recent.remove', { name: nameOf(state) }), 'close', () => {
      void database.remove(ids);
      (item.nextElementSibling ?? item.previousElementSibling)?.querySelector('button')!.focus();
      item.remove();
      showExtent();
    });
    const item = h('li', {}, open, remove);
    return item;
  }

  const offerClearing = () => fill(footer, button(t('recent.clear'), askFirst, { icon: 'clear' }));
  function askFirst(): void {
    const clear = () => {
      void database.remove(items.flatMap(({ ids }) => ids));
      fill(list);
      showExtent();
    };
    const keep = button(t('recent.keep'), () => {
      offerClearing();
      footer.querySelector('button')!.focus();
    });
    fill(footer, h('span', {}, t('recent.sure')), button(t('recent.clearAll'), clear), keep);
    keep.focus();
  }

  offerClearing();
  fill(list, ...items.map(card));
  const dialog = showDialog('recent', t('page.recent'), about, off, list, footer);
  dialog.addEventListener('close', () => life.abort());
  dialog.classList.toggle('full', items.length > 3);
  showExtent();
}
