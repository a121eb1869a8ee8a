import { DIFFICULTY_NAMES } from '../../elements/kit/game/result.ts';
import { box, enable, fill, h, iconButton } from '../../elements/kit/ui/dom.ts';
import { kindName } from '../../elements/set/result.ts';
import { message } from '../../messages/index.ts';
import { MODELS } from '../../model/puzzles.ts';
import { MOST_PUZZLES } from '../../model/set.ts';
import type { PuzzleState } from '../../model/state.ts';
import { t } from '../language.ts';
import { PAGES } from '../puzzles/index.ts';
import { thumbnails } from '../thumbnail.ts';
import { trialDialog } from './dialogs.ts';
import { isAmong } from './making.ts';
import type { EditorScope } from './scope.ts';

/** A puzzle's first grid, which stays the same object through a change of title or place. */
const keyOf = (state: PuzzleState) => MODELS[state.puzzle].question(state)[0] as object;

/** The set's puzzles, each with its title and the buttons that try, move and remove it. */
export function puzzleList({ store, notices, signal, watch }: EditorScope) {
  const list = h('ol', { tabindex: -1 });
  const empty = h('p', { class: 'empty muted' }, t('sets.empty'));
  const thumbnail = thumbnails(signal);
  const pictures = new WeakMap<object, HTMLElement>();

  const splice = (index: number, removed: number, ...added: PuzzleState[]) => {
    const puzzles = [...store.state.puzzles];
    puzzles.splice(index, removed, ...added);
    store.adjust({ puzzles });
  };
  /** The rows are built anew, so the focus is passed to the same button in another one. */
  const focus = (index: number, name: string) =>
    (list.children[index]?.querySelector<HTMLElement>(`.${name}`) ?? list).focus();

  function move(index: number, name: 'up' | 'down'): void {
    const to = name === 'up' ? index - 1 : index + 1;
    const first = Math.min(index, to);
    splice(first, 2, ...store.state.puzzles.slice(first, first + 2).reverse());
    focus(to, name);
  }

  function remove(index: number): void {
    const state = store.state.puzzles[index]!;
    splice(index, 1);
    focus(Math.min(index, list.childElementCount - 1), 'remove');
    const act = () => {
      const { puzzles } = store.state;
      if (puzzles.length < MOST_PUZZLES && !isAmong(puzzles, state)) splice(index, 0, state);
    };
    notices.say(message('sets.removed', { number: index + 1 }), {
      label: message('page.undo'),
      act,
    });
  }

  function row(state: PuzzleState, index: number, { length }: PuzzleState[]) {
    const number = index + 1;
    const title = h('input', {
      type: 'text',
      maxlength: 120,
      value: state.title,
      placeholder: kindName(t, state),
      'aria-label': t('sets.titleOf', { number }),
    });
    title.oninput = () => splice(index, 1, { ...state, title: title.value.trim() });
    const buttons = {
      try: iconButton(t('sets.tryOne', { number }), 'play', () => trialDialog(store.state, index)),
      up: iconButton(t('sets.up', { number }), 'down', () => move(index, 'up')),
      down: iconButton(t('sets.down', { number }), 'down', () => move(index, 'down')),
      remove: iconButton(t('sets.remove', { number }), 'clear', () => remove(index)),
    };
    for (const [name, each] of Object.entries(buttons)) each.classList.add(name);
    enable(buttons.up, index > 0);
    enable(buttons.down, number < length);
    const { drawn } = state.progress;
    const facts = [
      drawn && t(DIFFICULTY_NAMES[drawn.difficulty]),
      // A narrow row wraps between the facts, and not inside one.
      t(PAGES[state.puzzle].summary(state)).replaceAll(' ', '\u00a0'),
      state.note,
    ];
    if (!pictures.has(keyOf(state))) pictures.set(keyOf(state), thumbnail(state));
    return h(
      'li',
      {},
      pictures.get(keyOf(state)),
      title,
      h('p', { class: 'small muted' }, facts.filter(Boolean).join(' · ')),
      box('buttons', ...Object.values(buttons)),
    );
  }

  let shown: object[] | undefined;
  watch(({ puzzles }) => {
    const keys = puzzles.map(keyOf);
    // A title that is being typed keeps its field.
    if (shown?.length === keys.length && shown.every((key, index) => key === keys[index])) return;
    shown = keys;
    empty.hidden = keys.length > 0;
    fill(list, ...puzzles.map(row));
  });
  return box('', empty, list);
}
