import { guardComposition } from '../elements/kit/element/keys.ts';
import type { Store } from '../elements/kit/element/store.ts';
import { fill, h } from '../elements/kit/ui/dom.ts';
import type { PuzzleState } from '../model/state.ts';
import { headerContent, type HeaderActions } from './header.ts';
import { takeInput } from './intake.ts';
import { chooseLanguage } from './language.ts';
import { loaded } from './loading.ts';
import { Address } from './saving/address.ts';
import { Database } from './saving/database.ts';
import { savingWarning } from './saving/warning.ts';
import { playBar } from './sets/play-bar.ts';
import { shareDialog } from './share-dialog.ts';
import { Views } from './views.ts';

/** Shows where replaced work went, without a word. */
function glow(element: Element | null): void {
  const lit = { color: 'var(--_accent)', backgroundColor: 'var(--_wash)', offset: 0.15 };
  element?.animate([lit], 1400);
}

export function startPage(): void {
  guardComposition(window);
  const database = new Database();
  const views = new Views(database);
  const address = new Address(views, database);
  const warning = savingWarning(views, address, database);
  const bar = playBar(views, database);
  const header = h('header');
  let headerLife: AbortController | undefined;

  const actions: HeaderActions = {
    chooseLanguage(tag) {
      chooseLanguage(tag);
      showWords();
      header.querySelector('select')!.focus();
    },
    recent: () =>
      openDialog(async () =>
        (await loaded(import('./recent-dialog.ts'))).recentDialog(database, views, address),
      ),
    embed: () =>
      openDialog(async (store) => {
        const { screen } = views.sets;
        if (screen) (await loaded(import('./sets/dialogs.ts'))).embedSetDialog(screen.set());
        else (await loaded(import('./embed/dialog.ts'))).embedDialog(store);
      }),
    share: () =>
      openDialog(async (store) => {
        const { screen } = views.sets;
        if (!screen) return shareDialog(store);
        (await loaded(import('./sets/dialogs.ts'))).shareSetDialog(screen.set(), screen.shared);
      }),
  };

  let isOpening = false;
  /** A second click, while the dialog is on its way, opens no second one. */
  async function openDialog(open: (store: Store<PuzzleState>) => unknown): Promise<void> {
    if (isOpening) return;
    isOpening = true;
    try {
      const { store } = views.work.element;
      if (store) await open(store);
    } catch (error) {
      views.notices.fail(error);
    }
    isOpening = false;
  }

  function showWords(): void {
    headerLife?.abort();
    headerLife = new AbortController();
    fill(header, ...headerContent(views, actions, headerLife.signal));
    if (views.route.view === 'test') views.tests[views.route.puzzle].show();
    views.sets.show();
    bar.show();
    warning.sayAgain();
  }

  showWords();
  for (const work of views.works) {
    work.addEventListener('left', () => glow(header.querySelector('.recent')));
  }
  document.body.append(header, warning.element, bar.element, views.element);
  takeInput(views, address);
}
