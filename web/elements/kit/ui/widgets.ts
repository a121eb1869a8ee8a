import type { PuzzleState } from '../../../model/state.ts';
import type { CameraHolder } from '../canvas/viewport.ts';
import type { Scope } from '../element/scope.ts';
import { box, button, enable, h, iconButton, VERBATIM } from './dom.ts';
import { drafted } from './drafts.ts';
import { pickFile } from './transfer.ts';

export function undoButtons<State extends PuzzleState>({ store, signal, t }: Scope<State>) {
  const undo = iconButton(t('kit.undo'), 'undo', () => store.undo());
  const redo = iconButton(t('kit.redo'), 'redo', () => store.redo());
  const show = () => {
    enable(undo, store.canUndo);
    enable(redo, store.canRedo);
  };
  store.listen(show, signal);
  show();
  return [undo, redo];
}

/** Keeps a view's camera in the state, and so in links. */
export function storedCamera<State extends PuzzleState>({ store }: Scope<State>): CameraHolder {
  return {
    get: () => store.state.camera,
    set: (camera) => store.adjust({ camera } as Partial<State>),
  };
}

/** A text box and a file picker. What is pasted is read at once, and stays there to be mended. */
export function pastePanel<State extends PuzzleState>(
  scope: Scope<State>,
  label: string,
  example: string,
) {
  const { store, t, open } = scope;
  const text = h('textarea', { rows: 4, 'aria-label': label, placeholder: example, ...VERBATIM });
  const draft = drafted(scope, 'paste', text);
  // The draft goes first, or it would stay behind with the work that the text replaces.
  const read = async () => {
    draft.accept();
    if (!(await open(text.value))) store.draft('paste', text.value || undefined);
  };
  // A paste is a whole text, which must not merge with the last, unless it replaces a selection.
  text.onpaste = () => {
    if (text.selectionStart === text.selectionEnd) text.select();
  };
  text.oninput = (event) => {
    if ((event as InputEvent).inputType === 'insertFromPaste') void read();
  };
  return [
    text,
    box(
      'row',
      button(t('kit.readText'), read),
      button(t('kit.openFile'), () => pickFile(open), { icon: 'open' }),
    ),
  ];
}
