import { call } from '../../../engine/client.ts';
import { OddgridError } from '../../../engine/error.ts';
import type { CallOptions } from '../../../engine/operations.ts';
import { message, type Message } from '../../../messages/index.ts';
import { brief } from '../../../messages/numbers.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, choices, field, fill, h, submitRow, textInput } from '../../kit/ui/dom.ts';
import { drafted } from '../../kit/ui/drafts.ts';
import { staleMark } from '../../kit/ui/stale.ts';
import { peaksOf, samplingOf } from './bars.ts';
import { Chart, type Term } from './chart.ts';

/** The counts that a plot runs over, numbered by what its two fields hold. */
export interface Sequence {
  labels: [from: Message, to: Message];
  range: Range;
  bars(state: XorLifeState, range: Range, options: CallOptions): Promise<Bars>;
}

export type Range = readonly [first: bigint, last: bigint];

interface Bars {
  terms: Term[];
  remark?: Message | undefined;
}

export async function termsAt({ cells, rule }: XorLifeState, ks: bigint[], options: CallOptions) {
  const counts = await call('countEach', { seed: cells, rule, ks }, options);
  return ks.map((k, index): Term => ({ k, count: counts[index]! }));
}

export const EVERY_K: Sequence = {
  labels: [message('plot.from'), message('plot.to')],
  range: [0n, 128n],
  async bars(state, range, options) {
    const { ks, width, isComplete } = samplingOf(...range);
    const remark = message(isComplete ? 'plot.highest' : 'plot.sampled', { width: brief(width) });
    const terms = peaksOf(await termsAt(state, ks, options), width);
    return { terms, remark: width > 1n ? remark : undefined };
  },
};

/** The count against K over a range. It is kept up with the seed and the rule while it is open. */
export function plotPanel(scope: Scope<XorLifeState>, details: HTMLDetailsElement) {
  const { store, t } = scope;
  const inputs = [textInput(), textInput()] as const;
  const drafts = inputs.map((input, end) => drafted(scope, `plot.${end}`, input));
  const fields = inputs.map((input) => field('', input));
  const chart = new Chart(t, (k) => scope.readonly || store.commit({ k }));
  const remark = h('p', { class: 'small muted' });
  const reading = scope.latestRun(t('k.reading'));
  const plotting = scope.latestRun(t('plot.plotting'));
  let sequence: Sequence;
  let range: Range;

  const plot = () => {
    if (!details.open) return plotting.forget();
    void plotting.run(async (options) => {
      const bars = await sequence.bars(store.state, range, options);
      chart.show(bars.terms, ...range);
      fill(remark, bars.remark && t(bars.remark));
    });
  };
  /** Plots the range that stands in the fields, and gives it. */
  const plotTyped = async (options: CallOptions): Promise<Range> => {
    const first = await call('readWhole', { text: inputs[0].value, as: 'k' }, options);
    const last = await call('readWhole', { text: inputs[1].value, as: 'k' }, options);
    if (first > last) throw new OddgridError('bad-k', message('plot.backwards'));
    range = [first, last];
    for (const draft of drafts) draft.accept();
    plot();
    return range;
  };
  const runOver = (chosen: Sequence) => {
    ({ range } = sequence = chosen);
    inputs.forEach((input, end) => {
      drafts[end]!.settle(String(range[end]));
      input.previousSibling!.textContent = t(chosen.labels[end]!);
    });
    reading.forget();
    plot();
  };
  plotting.listen((phase) => chart.element.setAttribute('aria-busy', String(phase === 'started')));
  runOver(EVERY_K);
  scope.watch(['cells', 'rule'], plot);
  scope.watch(['k'], ({ k }) => chart.mark(k));
  details.addEventListener('toggle', plot);

  const scale = choices(
    t('plot.scale'),
    [
      [false, t('plot.linear')],
      [true, t('plot.logarithmic')],
    ],
    setScale,
  );
  function setScale(logarithmic: boolean) {
    scale.show(logarithmic);
    chart.setScale(logarithmic);
  }
  setScale(false);

  const row = submitRow(t('plot.plot'), () => reading.run(plotTyped), ...fields);
  row.oninput = () => reading.forget();
  const controls = box('row ends plot-controls', row, scale.element);
  const again = { label: t('plot.again'), act: plot };
  const stale = staleMark(scope, plotting, chart.element, again, ['plot', 'rule']);
  const element = box('stack', controls, box('plot', chart.element, stale), remark);
  return { element, controls, plotTyped, runOver, setScale };
}

export type Plot = ReturnType<typeof plotPanel>;
