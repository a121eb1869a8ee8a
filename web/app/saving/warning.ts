import { box, button, fill, h, iconButton } from '../../elements/kit/ui/dom.ts';
import { t } from '../language.ts';
import { saveFile } from '../share-dialog.ts';
import type { Views } from '../views.ts';
import type { Address } from './address.ts';
import type { Database } from './database.ts';

const WARNINGS = {
  whole: undefined,
  'too-large': 'page.tooLargeForAddress',
  failing: 'page.addressFails',
} as const;

/** A strip under the header for work that is not kept as usual. Notices would soon be replaced. */
export function savingWarning(views: Views, address: Address, database: Database) {
  const element = h('div', { role: 'status' });
  let warning: (typeof WARNINGS)[keyof typeof WARNINGS] | 'page.storageFails';

  function show(): void {
    if (!warning) return fill(element);
    const save = () =>
      saveFile(views.work.state!).catch((error: unknown) => views.notices.fail(error));
    fill(
      element,
      box(
        'warning strip',
        h('span', {}, t(warning)),
        button(t('share.saveFile'), save, { icon: 'download' }),
        iconButton(t('page.close'), 'close', () => fill(element)),
      ),
    );
  }

  /** A warning that was closed stays closed until the trouble is another. */
  function follow(): void {
    const before = warning;
    warning = database.losesWork ? 'page.storageFails' : WARNINGS[address.keeping];
    if (warning !== before) show();
  }

  address.addEventListener('keeping', follow);
  database.addEventListener('write', follow);
  return { element, sayAgain: () => element.hasChildNodes() && show() };
}
