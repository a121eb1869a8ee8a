import type { CallOptions } from '../../../engine/operations.ts';
import { emptyCells, type Cells } from '../../../model/cells.ts';
import { MAX_SIDE } from '../../../model/limits.ts';
import { withMaps } from '../../../model/mines.ts';
import type { Difficulty } from '../../../model/state.ts';
import { randomCells, type Chance } from '../../kit/game/chance.ts';
import { backButton, difficultyRow } from '../../kit/game/picker.ts';
import { box, disclosure, field, fill, h, submitRow, textInput } from '../../kit/ui/dom.ts';
import { drafted, openForDrafts } from '../../kit/ui/drafts.ts';
import { wholeIn } from '../../kit/ui/numbers.ts';
import type { MinesScope } from '../card.ts';
import { newPuzzle } from './levels.ts';

const IDEAS = {
  easy: 'mines.aboutEasy',
  medium: 'mines.aboutMedium',
  hard: 'mines.aboutHard',
} as const;

export async function randomGame(difficulty: Difficulty, options: CallOptions, chance?: Chance) {
  const { a, b } = await newPuzzle(difficulty, options, chance);
  return { ...withMaps(a, b), mode: 'game', answer: 'none' } as const;
}

/** Random games, with what the present one's level takes. */
export function newGamePane(scope: MinesScope) {
  const { store, t } = scope;
  const levels = difficultyRow(scope, randomGame).element;
  const pane = box('pane stack', box('label', t('puzzles.new')), levels);
  if (store.state.mode !== 'game') return pane;
  const idea = h('p', { class: 'muted' });
  scope.watch(['progress'], ({ progress: { drawn } }) => {
    idea.hidden = !drawn;
    fill(idea, drawn && t(IDEAS[drawn.difficulty]));
  });
  pane.append(idea, backButton(scope));
  return pane;
}

export function newMapsSection(scope: MinesScope) {
  const { store, t } = scope;
  const details = disclosure(t('mines.newMaps'), () => {
    const making = scope.latestRun();
    const drafts: ReturnType<typeof drafted>[] = [];
    const setting = (name: string, value: number, least: number, most: number) => {
      const input = textInput(String(value), { inputmode: 'numeric' });
      drafts.push(drafted(scope, `newMaps.${drafts.length}`, input));
      input.oninput = () => making.forget();
      return { field: field(name, input), value: () => wholeIn(input, name, least, most) };
    };
    const rows = setting(t('mines.rows'), store.state.a.height, 1, MAX_SIDE);
    const columns = setting(t('mines.columns'), store.state.a.width, 1, MAX_SIDE);
    const inA = setting(t('mines.percentA'), 20, 0, 100);
    const inB = setting(t('mines.percentB'), 20, 0, 100);
    const start = (mapOf: (width: number, height: number, percent: () => number) => Cells) => () =>
      making.run(() => {
        const [height, width] = [rows.value(), columns.value()];
        const maps = withMaps(mapOf(width, height, inA.value), mapOf(width, height, inB.value));
        for (const draft of drafts) draft.accept();
        store.replace(maps, 'generated');
      });
    const random = start((width, height, percent) => randomCells(width, height, percent() / 100));
    return [
      submitRow(t('mines.blank'), start(emptyCells), rows.field, columns.field),
      h('p', { class: 'muted small' }, t('mines.aboutRandom')),
      submitRow(t('mines.generate'), random, inA.field, inB.field),
    ];
  });
  return openForDrafts(scope, ['newMaps'], details);
}
