import { OddgridError } from '../../../engine/error.ts';
import { message } from '../../../messages/index.ts';
import { MAX_INPUT_BYTES } from '../../../model/limits.ts';
import type { Surroundings } from '../element/scope.ts';
import { h } from './dom.ts';

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content]));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** WebKit lets only the click itself write, so a text that is still to come goes as a promise. */
export async function writeClipboard(text: string | Promise<string>): Promise<void> {
  // Firefox before 127 has no ClipboardItem, and needs none.
  if (typeof text === 'string' || !globalThis.ClipboardItem) {
    return navigator.clipboard.writeText(await text);
  }
  const type = 'text/plain';
  const blob = text.then((whole) => new Blob([whole], { type }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ [type]: blob })])]);
}

/**
 * Call it before any `await`. Says `done` afterwards, and rejects if the text does. Where the
 * clipboard is denied, the text is offered as a file.
 */
export async function copyText(
  { notices, t }: Pick<Surroundings, 'notices' | 't'>,
  text: string | Promise<string>,
  done: string,
) {
  try {
    await writeClipboard(text);
    notices.say(done);
  } catch {
    const whole = await text;
    const act = () => download('oddgrid.txt', whole);
    notices.say(t('kit.copyDenied'), { label: t('kit.downloadInstead'), act });
  }
}

export function pickFile(use: (file: File) => unknown): void {
  const input = h('input', { type: 'file' });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_INPUT_BYTES) {
    throw new OddgridError('limit', message('kit.fileTooLarge', { name: file.name }));
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new OddgridError('bad-argument', message('kit.fileUnreadable', { name: file.name }));
  }
}

export const isTextField = (target: unknown): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** Hands over what is dropped on `zone`, or pasted outside a text field while it has the focus. */
export function receive(
  zone: HTMLElement,
  accepts: () => boolean,
  use: (source: string | File) => unknown,
  signal?: AbortSignal,
): void {
  const take = (event: Event, data: DataTransfer | null, target: unknown) => {
    zone.classList.remove('dropping');
    if (event.defaultPrevented || !data || !accepts()) return;
    // A spreadsheet puts a picture on the clipboard beside its text.
    const text = data.getData('text/plain');
    const source = event.type === 'paste' ? text || data.files[0] : (data.files[0] ?? text);
    if (!source || (typeof source === 'string' && isTextField(target))) return;
    event.preventDefault();
    use(source);
  };
  const options = { signal };
  const targetOf = (event: Event) => event.composedPath()[0];
  zone.addEventListener(
    'paste',
    (event) => take(event, event.clipboardData, targetOf(event)),
    options,
  );
  // Safari and Firefox aim a paste at the selection, which a click on a canvas leaves where it was.
  const catchStray = (event: ClipboardEvent) => {
    const focus = (zone.getRootNode() as ShadowRoot).activeElement;
    if (event.composedPath().includes(zone) || !zone.contains(focus)) return;
    take(event, event.clipboardData, focus);
  };
  addEventListener('paste', catchStray, { signal, capture: true });
  zone.addEventListener(
    'drop',
    (event) => take(event, event.dataTransfer, targetOf(event)),
    options,
  );
  zone.addEventListener('dragleave', () => zone.classList.remove('dropping'), options);
  const invite = (event: Event) => {
    if (!accepts()) return;
    event.preventDefault();
    zone.classList.add('dropping');
  };
  zone.addEventListener('dragover', invite, options);
}
