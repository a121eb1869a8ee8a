import { isTextField } from '../ui/transfer.ts';

const COMPOSING_KEY = 229;

interface History {
  undo(): void;
  redo(): void;
}

/** Whether a native control inside the element acts on this key. */
function isForControl({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (key === 'Tab' || ctrlKey || metaKey) return false;
  if (isTextField(target) || target instanceof HTMLSelectElement) return true;
  return key === ' ' || key === 'Enter';
}

/**
 * Keeps an input method's keys and half-composed text from every handler inside `root`. Fields
 * hear one `input` event when the text is whole.
 */
export function guardComposition(root: EventTarget, signal?: AbortSignal): void {
  const hold = (event: Event) => {
    // Safari ends the composition before the Enter that ends it, and tells only by this code.
    const { isComposing, keyCode } = event as { isComposing?: boolean; keyCode?: number };
    if (isComposing || keyCode === COMPOSING_KEY) event.stopImmediatePropagation();
  };
  root.addEventListener('keydown', hold, { capture: true, signal });
  root.addEventListener('input', hold, { capture: true, signal });
  root.addEventListener(
    'compositionend',
    ({ target }) => {
      target?.dispatchEvent(new Event('input', { bubbles: true }));
    },
    { signal },
  );
}

/** Adds the undo shortcuts, and keeps the keys that the element uses from the host page. */
export function guardKeys(
  frame: HTMLElement,
  history: () => History | undefined,
  signal: AbortSignal,
): void {
  guardComposition(frame, signal);
  frame.addEventListener(
    'keydown',
    (event) => {
      useUndoKeys(event, history());
      if (event.defaultPrevented || isForControl(event)) event.stopPropagation();
    },
    { signal },
  );
}

export function useUndoKeys(event: KeyboardEvent, history: History | undefined): void {
  const key = event.key.toLowerCase();
  if (!history || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  if (isTextField(event.composedPath()[0])) return;
  if (key === 'y' || event.shiftKey) history.redo();
  else history.undo();
  event.preventDefault();
}
