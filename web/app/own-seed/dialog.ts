import {
  box,
  button,
  enable,
  field,
  fill,
  h,
  iconButton,
  textInput,
} from '../../elements/kit/ui/dom.ts';
import { receive } from '../../elements/kit/ui/transfer.ts';
import type { Cells } from '../../model/cells.ts';
import { XORLIFE } from '../../model/rule.ts';
import type { XorLifeState } from '../../model/state.ts';
import { xorLifeState } from '../../model/xorlife.ts';
import { showDialog } from '../dialog.ts';
import { t } from '../language.ts';
import { copiesAt, copiesMessage } from './copies.ts';
import { dither } from './dither.ts';
import './own-seed.css';
import { readPhoto } from './photo.ts';
import type { Pixels } from './pixels.ts';
import { cellsPicture } from './preview.ts';
import { wordCells } from './word.ts';

/** What was typed outlasts the dialog. */
let draft = '';

/** The seed at the K of its copies, unless it is empty. */
function withCopies(cells: Cells, title: string): XorLifeState | undefined {
  const copies = copiesAt(cells, XORLIFE);
  return copies && { ...xorLifeState(cells, copies.k), title };
}

/** With `accept`, a phone offers its photos and its camera. */
function pickPhoto(use: (file: File) => unknown): void {
  const input = h('input', { type: 'file', accept: 'image/*' });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

/** Makes a seed of a word or a photo, and gives it to `use` at a K where whole copies reappear. */
export function ownSeedDialog(use: (state: XorLifeState) => void, photo?: File): void {
  // A double click asks twice while this part is loading.
  document.querySelector<HTMLDialogElement>('dialog.own-seed')?.close();
  let pixels: Pixels | undefined;
  /** The photo that is being read. A later choice takes its place. */
  let reading: File | undefined;
  let state: XorLifeState | undefined;

  const word = textInput(draft, { autofocus: true, enterkeyhint: 'go', dir: 'auto' });
  const slider = h('input', { type: 'range', min: -100, max: 100, step: 5, value: 0 });
  const wordField = field(t('own.word'), word);
  const sliderField = field(t('own.brightness'), slider);
  const chooser = button(t('own.choose'), () => pickPhoto(openPhoto), { icon: 'open' });
  const remover = iconButton(t('own.remove'), 'clear', () => setWord(draft));
  const picture = box('picture');
  const status = h('p', { role: 'status' });
  const grower = button(t('own.grow'), grow, { primary: true });

  function say(text: string, isError = false): void {
    status.className = isError ? 'bad' : '';
    // A screen reader would repeat the same sentence at every key.
    if (status.textContent !== text) status.textContent = text;
  }

  function show(): void {
    const text = pixels ? '' : draft.trim().replace(/\s+/g, ' ');
    const live = getComputedStyle(dialog).colorScheme === 'dark' ? 'light' : 'dark';
    const cells = pixels ? dither(pixels, slider.valueAsNumber / 100, live) : wordCells(text);
    state = cells && withCopies(cells, text);
    wordField.hidden = !!pixels;
    sliderField.hidden = remover.hidden = !pixels;
    enable(grower, !!state);
    if (state) {
      const room = { width: picture.clientWidth, height: picture.clientHeight };
      const size = `${state.cells.width}×${state.cells.height}`;
      fill(picture, cellsPicture(state.cells, room, t('own.preview', { size })));
      say(t(copiesMessage(state)!));
    } else {
      fill(picture, !text && !pixels && h('p', { class: 'muted' }, t('own.empty')));
      if (!cells) say(t('own.tooLong'), true);
      else say(text || pixels ? t('own.blank') : '', true);
    }
  }

  function useWord(): void {
    draft = word.value;
    pixels = reading = undefined;
    show();
  }

  function setWord(text: string): void {
    word.value = text;
    useWord();
    word.focus();
  }

  async function openPhoto(file: File): Promise<void> {
    reading = file;
    say(t('own.reading'));
    enable(grower, false);
    try {
      const read = await readPhoto(file);
      if (reading !== file) return;
      pixels = read;
      slider.value = '0';
      show();
      slider.focus();
    } catch (error) {
      if (reading !== file) return;
      show();
      say(t.error(error), true);
    }
  }

  function grow(): void {
    dialog.close();
    use(state!);
  }

  word.oninput = useWord;
  slider.oninput = show;
  word.onkeydown = slider.onkeydown = (event) => {
    if (event.key !== 'Enter') return;
    // The key would go on to press the button that opened the dialog, when that regains the focus.
    event.preventDefault();
    grower.click();
  };

  const dialog = showDialog(
    'own-seed',
    t('own.open'),
    h('p', { class: 'muted' }, t('own.intro')),
    box('row ends', wordField, sliderField, chooser),
    box('cells', picture, remover),
    box('strip', status, grower),
    h('p', { class: 'muted small' }, t('own.private')),
  );
  const life = new AbortController();
  dialog.addEventListener('close', () => life.abort());
  const take = (source: string | File) =>
    typeof source === 'string' ? setWord(source) : openPhoto(source);
  receive(dialog, () => true, take, life.signal);
  show();
  if (photo) void openPhoto(photo);
}
