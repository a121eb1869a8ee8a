import { OddgridError } from '../../../engine/error.ts';
import { translator } from '../../../messages/index.ts';
import { translatorAt } from './language.ts';

/** Fires a public event, and says whether it went uncancelled. */
export function emit(element: Element, name: string, detail: object): boolean {
  const cancelable = name === 'oddgrid-open';
  return element.dispatchEvent(
    new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }),
  );
}

export function reportError(element: Element, error: unknown): void {
  const { code, line, column } = error instanceof OddgridError ? error : ({} as OddgridError);
  const [english, shown] = [translator(), translatorAt(element)].map((t) => t.error(error));
  emit(element, 'oddgrid-error', { message: english, shown, code, line, column });
}
