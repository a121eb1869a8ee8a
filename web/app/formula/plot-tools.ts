import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, button, choices } from '../../elements/kit/ui/dom.ts';
import { download } from '../../elements/kit/ui/transfer.ts';
import { wholesIn } from '../../elements/xorlife/explorer/bars.ts';
import {
  EVERY_K,
  termsAt,
  type Plot,
  type Range,
  type Sequence,
} from '../../elements/xorlife/explorer/plot.ts';
import { ruleFileName } from '../../elements/xorlife/file-name.ts';
import { OddgridError } from '../../engine/error.ts';
import { message } from '../../messages/index.ts';
import type { XorLifeState } from '../../model/state.ts';

const MOST_TERMS = 100_001;
const LAST_EXPONENT = 2000;

function everyK([first, last]: Range): bigint[] {
  if (last - first < MOST_TERMS) return wholesIn(first, last);
  throw new OddgridError('limit', message('sequence.tooManyTerms', { most: MOST_TERMS }));
}

function allOnes([first, last]: Range): bigint[] {
  if (last <= LAST_EXPONENT) return wholesIn(first, last).map((n) => (1n << n) - 1n);
  throw new OddgridError('limit', message('sequence.exponentTooLarge', { most: LAST_EXPONENT }));
}

const ALL_ONES: Sequence = {
  labels: [message('sequence.fromN'), message('sequence.toN')],
  range: [0n, 32n],
  bars: async (state, range, options) => ({ terms: await termsAt(state, allOnes(range), options) }),
};

const FILES = {
  csv: { name: (stem: string) => `${stem}-counts.csv`, separator: ',' },
  bFile: { name: (stem: string) => `b-${stem}.txt`, separator: ' ' },
};

/** Lets the plot run over K = 2^n − 1, and saves its range as a file. */
export function addPlotTools(scope: Scope<XorLifeState>, plot: Plot): void {
  const { t } = scope;
  const exporting = scope.latestRun(t('sequence.exporting'));
  let isAllOnes = false;
  const sequences = choices(
    t('sequence.label'),
    [
      [false, t('sequence.everyK')],
      [true, t('sequence.allOnes')],
    ],
    (chosen) => {
      if (chosen === isAllOnes) return;
      sequences.show((isAllOnes = chosen));
      exporting.forget();
      plot.setScale(chosen);
      plot.runOver(chosen ? ALL_ONES : EVERY_K);
    },
  );
  sequences.show(false);

  const save = (format: keyof typeof FILES) => () =>
    exporting.run(async (options) => {
      const { state } = scope.store;
      const { name, separator } = FILES[format];
      const range = await plot.plotTyped(options);
      const terms = await termsAt(state, (isAllOnes ? allOnes : everyK)(range), options);
      const lines = terms.map(({ count }, at) => `${range[0] + BigInt(at)}${separator}${count}\n`);
      if (format === 'csv') lines.unshift(isAllOnes ? 'n,count\n' : 'k,count\n');
      const stem = await ruleFileName(state.rule, options);
      download(name(isAllOnes ? `${stem}-all-ones` : stem), lines.join(''));
    });

  // A file holds what the plot shows, so a change to either ends its export.
  scope.watch(['cells', 'rule'], () => exporting.forget());
  plot.controls.oninput = () => exporting.forget();
  plot.controls.append(sequences.element);
  plot.element.append(
    box(
      'row',
      button(t('sequence.csv'), save('csv'), { icon: 'download' }),
      button(t('sequence.bFile'), save('bFile'), { icon: 'download' }),
    ),
  );
}
