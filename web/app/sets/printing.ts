import { box, fill, h, type Child } from '../../elements/kit/ui/dom.ts';
import { qualityOf } from '../../elements/mines/words.ts';
import { gridFigure, prepareWorksheet, sheetOf, worksheet } from '../../elements/set/worksheet.ts';
import { questionOf, seedOf } from '../../elements/xorlife/growth.ts';
import { call } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import { mapPainter } from '../../figures/mines/paint.ts';
import { flipsBetween } from '../../model/cells.ts';
import type { PuzzleState } from '../../model/state.ts';
import { t } from '../language.ts';
import type { EditorScope } from './scope.ts';

async function answerTo(state: PuzzleState, options: CallOptions): Promise<Child[]> {
  if (state.puzzle === 'mines') {
    const { a, b } = state;
    const par = await call('solveMines', { a, b, fewest: true }, options);
    const flips = flipsBetween(b, par.map);
    return [
      h('p', {}, t('mines.parIs', { count: par.flips, quality: qualityOf(par) })),
      gridFigure(t('sets.oneWay'), par.map, (picture, map) => mapPainter()(picture, map, flips)),
    ];
  }
  if (state.mode === 'find-seed')
    return [gridFigure(t('predict.seed'), (await seedOf(state, options)).cells)];
  const count = await call('count', questionOf(state), options);
  return [h('p', {}, t('predict.revealed', { count, cells: count }))];
}

/** What the editor puts on paper. The browser's own Print gives the worksheet, never the answers. */
export function printing({ store, signal, watch, latestRun }: EditorScope) {
  const paper = box('paper');
  let answers: Child[] | undefined;
  const show = () => {
    paper.classList.toggle('answers', !!answers);
    fill(paper, ...(answers ?? worksheet(t, store.state)));
  };
  addEventListener('beforeprint', show, { signal });
  addEventListener('afterprint', () => (answers = undefined), { signal });
  let prepared: Promise<void>;
  watch((set) => (prepared = prepareWorksheet(set)));

  function printNow(sheet?: Child[]): void {
    answers = sheet;
    show();
    print();
  }
  const solving = latestRun(t('sets.solving'));
  return {
    paper,
    printSheet: () => prepared.then(() => printNow()),
    printAnswers: () =>
      solving.run(async (options) => {
        const set = store.state;
        const parts: Child[][] = [];
        for (const state of set.puzzles) {
          parts.push(await answerTo(state, { signal: options.signal }));
          options.onProgress?.(parts.length / set.puzzles.length);
        }
        const title = t('sets.answers', { title: set.title || t('sets.untitled') });
        printNow(sheetOf(t, { ...set, title, note: '' }, (_, index) => parts[index]!));
      }),
  };
}
