import { call, callWith } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import { contestInput } from '../../engine/states.ts';
import type { Cells } from '../../model/cells.ts';
import { decoded, type Text } from '../../model/text.ts';
import { box, disclosure, fill, h, iconButton } from '../kit/ui/dom.ts';
import { openForDrafts } from '../kit/ui/drafts.ts';
import { copyText, download } from '../kit/ui/transfer.ts';
import { pastePanel } from '../kit/ui/widgets.ts';
import type { MinesScope } from './card.ts';
import { ownOutput } from './layers.ts';

export function pasteSection(scope: MinesScope) {
  const { t } = scope;
  const details = disclosure(t('mines.paste'), () => [
    h('p', { class: 'muted small' }, t('mines.aboutPaste')),
    ...pastePanel(scope, t('mines.pasteLabel'), t('mines.pasteExample')),
  ]);
  return openForDrafts(scope, ['paste'], details);
}

const LINES = {
  input: ['mines.copyInput', 'mines.downloadInput', 'mines.copiedInput'],
  output: ['mines.copyOutput', 'mines.downloadOutput', 'mines.copiedOutput'],
} as const;

export function copySection(scope: MinesScope) {
  const { store, t } = scope;
  return disclosure(t('mines.export'), () => {
    const writing = scope.latestRun(t('mines.writing'));
    const rowsOf = (map: Cells, options: CallOptions) => call('writeMap', { map }, options);
    const inputText = (options: CallOptions): Promise<Text> =>
      contestInput(callWith(options), store.state);
    const outputText = async (options: CallOptions): Promise<Text> => {
      const { a, b, answer, output, faultyOutput } = store.state;
      // A faulty output leaves as it came, so that a judge gives it the verdict that it has here.
      if (answer === 'none' && faultyOutput !== null) return faultyOutput;
      // With no answer at all, B itself would be a wrong output.
      const solve = () => call('solveMines', { a, b, fewest: answer === 'fewest' }, options);
      return rowsOf((answer === 'none' && output) || (await solve()).map, options);
    };
    const line = (name: keyof typeof LINES, label: HTMLElement, write: typeof inputText) => {
      const [copy, save, copied] = LINES[name];
      const toClipboard = () =>
        writing.run((options) => copyText(scope, write(options).then(decoded), t(copied)));
      const toFile = () =>
        writing.run(async (options) =>
          download(`${name}.txt`, new Blob([(await write(options)) as BlobPart])),
        );
      return box(
        'row',
        label,
        iconButton(t(copy), 'copy', toClipboard),
        iconButton(t(save), 'download', toFile),
      );
    };
    const outputLabel = box('grow');
    scope.watch(['answer', 'output', 'faultyOutput'], (state) => {
      const own = state.answer === 'none' && ownOutput(state) !== null;
      const solver = state.answer === 'fewest' ? 'mines.fromFewest' : 'mines.fromContest';
      fill(outputLabel, t('mines.outputLine', { source: t(own ? 'mines.fromYours' : solver) }));
    });
    return [
      line('input', box('grow', t('mines.inputLine')), inputText),
      line('output', outputLabel, outputText),
    ];
  });
}
