import { box, button, fill, h, iconButton, VERBATIM, type Child } from '../elements/kit/ui/dom.ts';
import { icon } from '../elements/kit/ui/icons.ts';
import { writeClipboard } from '../elements/kit/ui/transfer.ts';
import { t } from './language.ts';

const COPIED_MS = 2000;

/** Opens a modal dialog, which leaves the document when it is closed. */
export function showDialog(
  className: string,
  title: string,
  ...content: Child[]
): HTMLDialogElement {
  const close = iconButton(t('page.close'), 'close', () => dialog.close());
  const dialog = h(
    'dialog',
    { class: className, 'aria-label': title },
    box('stack', box('heading', h('h2', {}, title), close), ...content),
  );
  // The content fills the dialog, so only a click on the backdrop has the dialog as its target.
  // A drag that only ends there, as when selecting text, does not count.
  let pressed: EventTarget | null = null;
  dialog.addEventListener('pointerdown', ({ target }) => (pressed = target));
  dialog.addEventListener('click', () => pressed === dialog && dialog.close());
  // Back brings other work, which the dialog is not about.
  const leave = () => dialog.close();
  addEventListener('popstate', leave);
  dialog.addEventListener('close', () => {
    removeEventListener('popstate', leave);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Text to take away, and its button. Where the clipboard is denied, the text is selected. */
export function copyBox(label: string, action: string, rows: number) {
  const text = h('textarea', { readonly: true, rows, 'aria-label': label, ...VERBATIM });
  const status = h('p', { class: 'small', role: 'status' });
  let pending = Promise.resolve();
  let waiting = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  text.onfocus = () => text.select();

  async function copy(): Promise<void> {
    clearTimeout(timer);
    try {
      await writeClipboard(waiting ? pending.then(() => text.value) : text.value);
      fill(status, h('span', { class: 'good' }, icon('check'), t('page.copied')));
      timer = setTimeout(() => fill(status), COPIED_MS);
    } catch {
      text.focus();
      fill(status, h('span', { class: 'bad' }, t('page.copyByHand')));
    }
  }

  const copier = button(action, copy, { icon: 'copy', primary: true });
  copier.autofocus = true;
  return {
    text,
    status,
    button: copier,
    /** Replaces the text. Updates run in order, and a copy waits for them. */
    update(next: () => Promise<string>): void {
      waiting++;
      pending = pending.then(async () => {
        try {
          text.value = await next();
        } catch (error) {
          text.value = '';
          fill(status, h('span', { class: 'bad' }, t.error(error)));
        }
        waiting--;
      });
    },
  };
}

export const isLocal = () => /^(|localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** Warns that what points at this page is of no use to others. */
export function localWarning(warning: string) {
  return isLocal() && h('p', { class: 'muted small' }, warning);
}
