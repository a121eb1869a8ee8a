import { isOver, type PuzzleSet } from '../../model/set.ts';
import type { PuzzleState } from '../../model/state.ts';
import type { OddgridElement } from '../kit/element/element.ts';
import type { Linkable } from '../kit/element/site.ts';
import { addressOf, LONGEST_POST } from '../kit/game/result.ts';
import { box, button, fill, h } from '../kit/ui/dom.ts';
import type { Notices } from '../kit/ui/notices.ts';
import { copyText } from '../kit/ui/transfer.ts';
import { lineOf, nameOf, outcomeOf, resultLines, resultOf, scoreOf } from './result.ts';

/** What the element lends to its view. */
export interface SetScope extends Linkable<PuzzleSet> {
  notices: Notices;
  /** For each puzzle's own element. */
  layout: string | false;
  /** What the page adds around the result, and its own last lines for the copy. */
  ending: (() => { above?: Node; below?: Node; lines?: string[] }) | undefined;
  emit(name: string, detail: object): void;
}

function resultView(scope: SetScope, go: (index: number) => void) {
  const { store, t } = scope;
  const { above, below, lines } = scope.ending?.() ?? {};
  const write = async () => {
    const last = lines ?? [await addressOf(scope)].filter(({ length }) => length <= LONGEST_POST);
    return [...resultLines(t, store.state), ...last].join('\n');
  };
  const copy = () => copyText(scope, write(), t('set.copied'));
  const rows = store.state.puzzles.map((state, index) => {
    const row = button(nameOf(t, state, index), () => go(index));
    row.append(box(`small ${state.progress.solved ? 'good' : 'muted'}`, outcomeOf(t, state)));
    return row;
  });
  return box(
    'result pane stack',
    h('p', { class: 'figure' }, scoreOf(t, store.state)),
    above,
    button(t('puzzles.copyResult'), copy, { icon: 'copy', primary: true }),
    ...rows,
    below,
  );
}

/** One puzzle at a time in its own element, under the steps that lead to the others. */
export function player(scope: SetScope) {
  const { store, t, signal } = scope;
  const total = store.state.puzzles.length;
  /** Kept, so that a puzzle which is returned to can still be undone. */
  const figures: HTMLElement[] = [];
  const buttons = Array.from({ length: total + 1 }, (_, index) =>
    button(index < total ? String(index + 1) : t('set.result'), () => go(index)),
  );
  const steps = h(
    'div',
    { class: 'steps', role: 'group', 'aria-label': t('set.steps') },
    ...buttons,
  );
  const next = button('', () => {
    const { puzzles, at } = store.state;
    const open = puzzles.findIndex((state, index) => index > at && !isOver(state));
    go(open < 0 ? total : open);
  });
  const [place, notes] = [h('p', { class: 'place' }), h('p', { class: 'small muted' })];
  const head = box('head', place, steps, next, notes);
  const element = box('player', head, box(''));

  let told = '';
  /** Tells of the end, and again only if the player goes back and changes how it went. */
  function finish(): void {
    const results = store.state.puzzles.map(resultOf);
    if (told !== (told = JSON.stringify(results))) scope.emit('oddgrid-finished', { results });
  }

  function figureAt(index: number): HTMLElement {
    const state = store.state.puzzles[index]!;
    const attributes = { layout: scope.layout, site: '' };
    const figure = h(
      `oddgrid-${state.puzzle}`,
      attributes,
    ) as HTMLElement as OddgridElement<PuzzleState>;
    figure.help = store.state.help;
    figure.load({ ...state, title: '', note: '' });
    // The set fires its own event, once it has the change.
    figure.addEventListener('oddgrid-change', (event) => {
      event.stopPropagation();
      const { attempt, progress } = figure.store!.state;
      const puzzles = [...store.state.puzzles];
      const before = puzzles[index]!;
      if (attempt === before.attempt && progress === before.progress) return;
      puzzles[index] = { ...before, attempt, progress };
      store.adjust({ puzzles });
      // After the puzzle's own `oddgrid-solved`.
      if (!isOver(before) && puzzles.every(isOver)) queueMicrotask(finish);
    });
    figure.addEventListener('oddgrid-solved', ({ detail }) => {
      Object.assign(detail, { index, hints: figure.store!.state.progress.hints });
      next.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
    });
    return figure;
  }

  function showHead(): void {
    const { title, note, puzzles, at } = store.state;
    const state = puzzles[at];
    const words = [state && t('set.place', { number: at + 1, total }), state?.title];
    const [first = t('set.result'), ...rest] = [title, ...words].filter(Boolean);
    fill(place, h('strong', {}, first), ...rest.map((each) => ` · ${each}`));
    notes.textContent = [(!at || !state) && note, state?.note].filter(Boolean).join('\n');
    notes.hidden = !notes.textContent;
    puzzles.forEach((each, index) => {
      const step = buttons[index]!;
      const end = each.progress.solved ? 'solved' : 'revealed';
      step.className = `square ${isOver(each) ? end : ''}`;
      step.setAttribute('aria-label', lineOf(t, each, index));
    });
    buttons.forEach((step, index) => step.setAttribute('aria-current', String(index === at)));
    const isDone = state && isOver(state);
    next.className = isDone ? 'primary' : state ? '' : 'spent';
    next.textContent = t(isDone ? 'set.next' : 'set.skip');
  }

  function showBody(): void {
    const { at } = store.state;
    const body = at < total ? (figures[at] ??= figureAt(at)) : resultView(scope, go);
    if (body !== element.lastChild) element.lastChild!.replaceWith(body);
  }

  const centre = () =>
    (steps.scrollLeft = buttons[store.state.at]!.offsetLeft - steps.offsetWidth / 2);

  function go(at: number): void {
    // What was pressed is about to go, and would take the keyboard's focus with it.
    if (at === total || store.state.at === total) buttons[at]!.focus();
    store.adjust({ at });
    showBody();
    centre();
    scope.notices.announce(at < total ? place.textContent : scoreOf(t, store.state));
    if (at === total) finish();
  }

  // In the page, a puzzle fits itself to the screen that the head leaves.
  const sizes = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      element.style.setProperty('--_above', `${head.offsetHeight}px`);
      centre();
    }),
  );
  sizes.observe(head);
  signal.addEventListener('abort', () => sizes.disconnect());
  store.listen(showHead, signal);
  showHead();
  showBody();
  return element;
}
