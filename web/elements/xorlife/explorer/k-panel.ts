import { call } from '../../../engine/client.ts';
import { bitLength } from '../../../figures/camera.ts';
import { translator } from '../../../messages/index.ts';
import { isWithinKLimit, MAX_K_DIGITS } from '../../../model/limits.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { LatestRun } from '../../kit/element/latest-run.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, button, enable, field, fill, h, textInput } from '../../kit/ui/dom.ts';
import { drafted } from '../../kit/ui/drafts.ts';
import { ruleInWords } from '../rules.ts';
import { player, type Player } from './player.ts';

const PLAY_MS = 125;
const TYPING_MS = 200;

/** K as a person would type it, and as the reader takes it in any language: powers stay powers. */
function spellK(k: bigint): string {
  const isLong = k >= 10_000_000n;
  if (isLong && (k & (k - 1n)) === 0n) return `2^${bitLength(k) - 1}`;
  if (isLong && (k & (k + 1n)) === 0n) return `2^${bitLength(k)}-1`;
  const digits = String(k);
  if (isLong && /^10+$/.test(digits)) return `10^${digits.length - 1}`;
  return digits.length <= 21 ? translator().number(k) : digits;
}

/**
 * Type K, step it, double it or play. `works` are what each K sets going. A figure's `loop` takes
 * the place of playing on without end.
 */
export function kPanel(scope: Scope<XorLifeState>, works: LatestRun[], loop?: Player) {
  const { store, t } = scope;
  const input = textInput('', { class: 'k', 'aria-describedby': 'k-problem' });
  const problem = h('p', { id: 'k-problem', class: 'small bad', 'aria-live': 'polite' });
  const draft = drafted(scope, 'k', input);
  const reading = scope.latestRun(t('k.reading'));
  /** The value being typed. It is one undo step, however many numbers it passes through. */
  let entry: { text: string; k?: bigint } | undefined;
  let typing: ReturnType<typeof setTimeout> | undefined;
  scope.signal.addEventListener('abort', () => clearTimeout(typing));

  const complain = (text: string) => {
    fill(problem, text);
    input.setAttribute('aria-invalid', String(!!text));
  };

  /** Half-typed text, such as `10^`, is no error until the reader has `finished`. */
  const read = (finished: boolean) => {
    clearTimeout(typing);
    const current = entry;
    if (!current) return;
    const { text } = current;
    if (finished) current.text = '';
    // It may have been read, or dropped, meanwhile.
    if (store.piece.drafts.k === undefined) return;
    void reading.run(async (options) => {
      try {
        current.k = await call('readWhole', { text, as: 'k' }, options);
        draft.accept();
        if (current.k !== store.state.k) store.commit({ k: current.k }, current);
      } catch (error) {
        if (finished && !options.signal.aborted) complain(t.error(error));
      }
    });
  };
  input.onchange = () => read(true);
  input.oninput = () => {
    const text = input.value;
    if (entry?.text && text.slice(0, -1) === entry.text) entry.text = text;
    else entry = { text };
    playing.pause();
    complain('');
    reading.cancel();
    clearTimeout(typing);
    typing = setTimeout(() => read(false), TYPING_MS);
  };

  const change = (next: (k: bigint) => bigint, group?: unknown) => {
    const k = next(store.state.k);
    // A step must not wait for a worker to check it, or quick clicks would start from an old K.
    if (isWithinKLimit(k)) return store.commit({ k }, group);
    playing.pause();
    complain(t('k.limit', { digits: MAX_K_DIGITS }));
  };
  input.onkeydown = ({ key }) => {
    if (key === 'Escape') store.draft('k');
    if (key === 'ArrowUp') change((k) => k + 1n, input);
    if (key === 'ArrowDown' && store.state.k) change((k) => k - 1n, input);
  };

  const playing: Player =
    loop ??
    player(scope, works, PLAY_MS, (group) =>
      scope.isVisible() ? change((k) => k + 1n, group) : playing.pause(),
    );
  // A loop would write over what the reader is about to select.
  input.onfocus = () => loop?.pause();
  const step = (
    label: 'k.halve' | 'k.back' | 'k.forward' | 'k.double',
    face: string,
    next: (k: bigint) => bigint,
  ) => button(t(label, { face }), () => change(next), { face });
  const halve = step('k.halve', '÷2', (k) => k / 2n);
  const back = step('k.back', '−1', (k) => k - 1n);
  const forward = step('k.forward', '+1', (k) => k + 1n);
  const double = step('k.double', '×2', (k) => 2n * k);

  /** Shows the state's K, or the draft that came with it. */
  const showK = () => {
    const text = store.piece.drafts.k;
    entry = text === undefined ? undefined : { text };
    reading.cancel();
    draft.settle(spellK(store.state.k));
    complain('');
    read(true);
  };
  scope.watch(['k'], ({ k }) => {
    for (const each of [halve, back, double]) enable(each, k > 0n);
    if (k !== entry?.k) showK();
  });
  store.listen((cause) => {
    if (cause === 'draft' && store.piece.drafts.k === undefined) complain('');
    if (cause !== 'replace' && cause !== 'travel') return;
    if (!loop) playing.pause();
    showK();
  }, scope.signal);

  const stepInWords = h('p', { class: 'small muted' });
  scope.watch(['rule'], ({ rule }) => fill(stepInWords, t(ruleInWords(rule))));

  return box(
    'pane stack k-panel',
    field(t('k.label'), input),
    problem,
    box('row even', halve, back, playing.element, forward, double),
    scope.page && stepInWords,
  );
}
