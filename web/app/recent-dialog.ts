import { box, button, fill, h, iconButton } from '../elements/kit/ui/dom.ts';
import { scoreOf } from '../elements/set/result.ts';
import { message } from '../messages/index.ts';
import { MODELS } from '../model/puzzles.ts';
import type { PuzzleState } from '../model/state.ts';
import { showDialog } from './dialog.ts';
import { titleOf } from './elements.ts';
import { t } from './language.ts';
import { PAGES } from './puzzles/index.ts';
import { setRoute } from './routes.ts';
import type { Address } from './saving/address.ts';
import { MOST_OF_AN_ORIGIN, type Database } from './saving/database.ts';
import { recentItems } from './saving/recent.ts';
import { allSets, isBlank, removeSets } from './saving/sets.ts';
import { thumbnails } from './thumbnail.ts';
import type { Views } from './views.ts';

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

/** One piece of work, or one set. */
interface Card {
  name: string;
  facts: (string | false)[];
  time: number;
  pictured: PuzzleState | undefined;
  open(): unknown;
  forget(): unknown;
}

async function cardsOf(database: Database, views: Views, address: Address): Promise<Card[]> {
  const pieces = (await recentItems(database, views.works)).map(({ piece, ids }): Card => {
    const { state, time, drafts } = piece;
    return {
      name: nameOf(state),
      facts: [
        t(PAGES[state.puzzle].summary(state)),
        Object.keys(drafts).length > 0 && t('recent.hasDraft'),
      ],
      time,
      pictured: state,
      open: () => address.visit(piece, message('recent.opened')),
      forget: () => database.remove(ids),
    };
  });
  const sets = (await allSets(database))
    // Play leads to the daily ones, which would soon fill the list.
    .filter(
      (saved) =>
        saved.role !== 'daily' && !isBlank(saved) && saved.id !== views.sets.screen?.place.id,
    )
    .map((saved): Card => {
      const { id, role, set, time } = saved;
      return {
        name: titleOf(set),
        facts: [
          role === 'made' ? t('sets.making', { count: set.puzzles.length }) : scoreOf(t, set),
        ],
        time,
        pictured: set.puzzles[0],
        open: () =>
          address
            .goTo(setRoute({ fragment: 'set', id }))
            .catch((error: unknown) => views.notices.fail(error)),
        forget: () => removeSets(database, [saved]),
      };
    });
  return [...pieces, ...sets].sort((first, second) => second.time - first.time);
}

/** The work that a person brought or edited, newest first. */
export async function recentDialog(database: Database, views: Views, address: Address) {
  const items = await cardsOf(database, views, address);
  const list = h('ul', { class: 'cards' });
  const about = h('p', { class: 'muted' });
  const off = database.isFailing && h('p', { class: 'warning' }, t('recent.off'));
  const footer = box('row');
  const life = new AbortController();
  const thumbnail = thumbnails(life.signal);

  function showExtent(): void {
    const empty = !list.childElementCount;
    list.hidden = footer.hidden = empty;
    about.textContent = empty ? t('recent.empty') : t('recent.about', { count: MOST_OF_AN_ORIGIN });
    if (empty) dialog.querySelector('button')!.focus();
  }

  function card(work: Card) {
    const open = h(
      'button',
      { type: 'button', class: 'card' },
      thumbnail(work.pictured),
      h('strong', {}, work.name),
      ...work.facts.map((fact) => fact && h('span', { class: 'small' }, fact)),
      h('span', { class: 'small muted' }, ageOf(work.time)),
    );
    open.onclick = () => {
      dialog.close();
      work.open();
    };
    const remove = iconButton(t('recent.remove', { name: work.name }), 'close', () => {
      work.forget();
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
      for (const item of items) item.forget();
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
