import type { PuzzleState } from '../../../model/state.ts';
import type { Scope } from '../element/scope.ts';

type Drafting<State extends PuzzleState> = Pick<Scope<State>, 'store' | 'signal'>;

/** The names of the drafts in these groups. The fields of `size` are `size.width` and the like. */
export const draftsIn = <State extends PuzzleState>({ store }: Drafting<State>, groups: string[]) =>
  Object.keys(store.piece.drafts).filter((name) => groups.includes(name.split('.')[0]!));

/** Keeps what is typed in a field with the piece of work, until it has been read. */
export function drafted<State extends PuzzleState>(
  { store, signal }: Drafting<State>,
  name: string,
  input: HTMLInputElement | HTMLTextAreaElement,
) {
  /** What the field holds when it has no draft. */
  let settled = input.value;
  let shown: string | undefined;
  const show = () => {
    const text = store.piece.drafts[name] ?? settled;
    // What an input method is still composing stays, through every change that is not its own.
    if (text !== shown && text !== input.value) input.value = text;
    shown = text;
  };
  input.addEventListener('input', () =>
    store.draft(name, input.value === settled ? undefined : input.value),
  );
  store.listen(show, signal);
  show();
  return {
    /** Gives the field the state's own value, which a draft covers. */
    settle(text: string) {
      settled = text;
      show();
    },
    /** Notes that the text in the field has been read. */
    accept() {
      settled = input.value;
      store.draft(name);
    },
  };
}

/** Opens a section when work comes that has a draft in it. */
export function openForDrafts<State extends PuzzleState>(
  scope: Drafting<State>,
  groups: string[],
  details: HTMLDetailsElement,
): HTMLDetailsElement {
  const open = () => (details.open ||= draftsIn(scope, groups).length > 0);
  scope.store.listen((cause) => cause === 'replace' && open(), scope.signal);
  open();
  return details;
}
