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
import { MOST_ITEMS, type Recent } from './saving/recent.ts';
import { restored } from './saving/saved.ts';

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

/** The work that was replaced or left, newest first. */
export function recentDialog(recent: Recent, address: Address): void {
  const list = h('ul', { class: 'cards' });
  const about = h('p', { class: 'muted' });
  const off = !recent.isOn && h('p', { class: 'warning' }, t('recent.off'));
  const footer = box('row');
  const life = new AbortController();
  let pictures = Promise.resolve();

  function showExtent(): void {
    const empty = !list.childElementCount;
    list.hidden = footer.hidden = empty;
    about.textContent = empty ? t('recent.empty') : t('recent.about', { count: MOST_ITEMS });
    if (empty) dialog.querySelector('button')!.focus();
  }

  function card(key: string, time: number, state: PuzzleState) {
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
      h('span', { class: 'small muted' }, ageOf(time)),
    );
    picture.setAttribute('aria-hidden', 'true');
    open.onclick = () => {
      dialog.close();
      void address.visit(state, message('recent.opened'));
    };
    const remove = iconButton(t('recent.remove', { name: nameOf(state) }), 'close', () => {
      recent.remove(key);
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
      recent.clear();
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

  async function showItems(): Promise<void> {
    const items = recent.items().filter(({ item }) => !address.isOpen(item.thread));
    const cards = await Promise.all(
      items.map(async ({ key, item }) => {
        const state = await restored(item).catch(() => null);
        return () => state && card(key, item.time, state);
      }),
    );
    fill(list, ...cards.map((make) => make()));
    dialog.classList.toggle('full', list.childElementCount > 3);
    showExtent();
  }

  offerClearing();
  footer.hidden = true;
  const dialog = showDialog('recent', t('page.recent'), about, off, list, footer);
  dialog.addEventListener('close', () => life.abort());
  void showItems();
}
