import { guardComposition } from '../elements/kit/element/keys.ts';
import { Store } from '../elements/kit/element/store.ts';
import { fill, h } from '../elements/kit/ui/dom.ts';
import type { PuzzleState } from '../model/state.ts';
import { headerContent, type HeaderActions } from './header.ts';
import { takeInput } from './intake.ts';
import { chooseLanguage } from './language.ts';
import { loaded } from './loading.ts';
import { Address } from './saving/address.ts';
import { Recent } from './saving/recent.ts';
import { savingWarning } from './saving/warning.ts';
import { shareDialog } from './share-dialog.ts';
import { Tabs } from './tabs.ts';

/** Shows where replaced work went, without a word. */
function glow(element: Element | null): void {
  const lit = { color: 'var(--_accent)', backgroundColor: 'var(--_wash)', offset: 0.15 };
  element?.animate([lit], 1400);
}

export function startPage(): void {
  guardComposition(window);
  const tabs = new Tabs();
  const recent = new Recent();
  const address = new Address(tabs, recent);
  const warning = savingWarning(tabs, address, recent);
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
        (await loaded(import('./recent-dialog.ts'))).recentDialog(recent, address),
      ),
    embed: () =>
      openDialog(async (store) => (await loaded(import('./embed/dialog.ts'))).embedDialog(store)),
    share: () => openDialog(shareDialog),
  };

  let isOpening = false;
  /** A second click, while the dialog is on its way, opens no second one. */
  async function openDialog(open: (store: Store<PuzzleState>) => unknown): Promise<void> {
    if (isOpening) return;
    isOpening = true;
    try {
      if (await tabs.state()) await open(tabs.element().store!);
    } catch (error) {
      tabs.element().notices.fail(error);
    }
    isOpening = false;
  }

  function showWords(): void {
    headerLife?.abort();
    headerLife = new AbortController();
    fill(header, ...headerContent(tabs, actions, headerLife.signal));
    tabs.showNames();
    warning.show();
  }

  showWords();
  recent.addEventListener('filed', () => glow(header.querySelector('.recent')));
  document.body.append(header, warning.element, tabs.panels);
  takeInput(tabs, address);
}
