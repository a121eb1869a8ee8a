import { call } from '../../../engine/client.ts';
import { brief, digitCount, elided } from '../../../messages/numbers.ts';
import { XORLIFE } from '../../../model/rule.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, enable, fill, h, iconButton } from '../../kit/ui/dom.ts';
import { staleMark } from '../../kit/ui/stale.ts';
import { copyText } from '../../kit/ui/transfer.ts';
import { questionOf } from '../growth.ts';
import { ruleLabel } from '../rules.ts';

const LONGEST_IN_FULL = 36;
/** In CSS pixels. A count that would need smaller type to fit its line is elided. */
const SMALLEST_TYPE = 12;
/** While K plays or a stroke goes on, screen readers hear only the last count. */
const QUIET_MS = 500;

/** The width of a grouped number in bold, in ems, allowing for a wide font. */
const emsOf = (text: string) =>
  [...text].reduce((ems, sign) => ems + (sign === ',' ? 0.365 : sign === '…' ? 1 : 0.685), 0);

/** The number of live cells, kept up with every edit. Screen readers hear none of a loop's. */
export function countPanel(scope: Scope<XorLifeState>, isLooping = () => false) {
  const { store, notices, t } = scope;
  const label = box('label grow', t('count.label'));
  const figure = h('div', { class: 'figure count', part: 'count' }, '…');
  const copyButton = iconButton(t('count.copy'), 'copy', () =>
    copyText(scope, String(shown), t('count.copied')),
  );
  const counting = scope.latestRun(t('count.counting'));
  let shown: bigint | undefined;
  let room = Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const setInLine = () => {
    if (shown === undefined) return;
    const full = t(elided(shown, LONGEST_IN_FULL));
    const text = emsOf(full) * SMALLEST_TYPE <= room ? full : t(elided(shown));
    fill(figure, text);
    figure.title = text === full ? '' : full;
    figure.style.setProperty('--_ems', String(emsOf(text)));
  };
  const observer = new ResizeObserver(([entry]) => {
    room = entry!.contentRect.width || room;
    setInLine();
  });
  observer.observe(figure);
  scope.signal.addEventListener('abort', () => {
    observer.disconnect();
    clearTimeout(timer);
  });

  const show = (count: bigint, state: XorLifeState) => {
    shown = count;
    setInLine();
    const [k, digits] = [brief(state.k), digitCount(count)];
    const isKInSight = scope.controls && !scope.readonly;
    const parts = [
      isKInSight ? t('count.label') : t('count.labelAtK', { k }),
      state.rule !== XORLIFE && ruleLabel(t, state.rule),
      digits > 15 && t('count.digits', { count: digits }),
    ];
    fill(label, parts.filter(Boolean).join(' · '));
    enable(copyButton, true);
    const spoken = t('count.spoken', { live: brief(count), k });
    timer = setTimeout(() => isLooping() || notices.announce(spoken), QUIET_MS);
    scope.emit('oddgrid-result', { count });
  };

  const recount = () => {
    const { state } = store;
    clearTimeout(timer);
    enable(copyButton, false);
    figure.setAttribute('aria-busy', 'true');
    return counting.run(
      async (options) => {
        const count = await call('count', questionOf(state), options);
        figure.removeAttribute('aria-busy');
        show(count, state);
      },
      () => figure.removeAttribute('aria-busy'),
    );
  };
  const heading = box('row', label, scope.controls && copyButton);
  const result = box('', heading, figure);
  const stale = staleMark(scope, counting, result, { label: t('count.again'), act: recount });
  scope.watch(['cells', 'rule', 'k'], recount);

  return { element: box('pane result markable', result, stale), heading, counting };
}
