import { flipsBetween, sameCells, type Cells } from '../../model/cells.ts';
import { UNTRIED, type MinesState } from '../../model/state.ts';
import type { Editor } from '../kit/canvas/board.ts';
import type { MinesScope } from './card.ts';
import { withOutput, type Layer } from './layers.ts';

/** What an edit of each of the workbench's boards changes. A board with no editor is locked. */
export function editorsOf(scope: MinesScope, layer: () => Layer, shown: () => Cells) {
  const { store, notices, edits, t } = scope;
  const editor = (commit: Editor['commit']): Editor => ({
    commit,
    revert: (group) => store.revert(group),
  });
  const editInput = (change: Partial<MinesState>, group?: object) =>
    store.commit({ ...change, ...UNTRIED }, group);

  function editOutput(cells: Cells, group?: object) {
    const { output, faultyOutput, b, answer } = store.state;
    if (layer() !== 'yours') {
      if (faultyOutput !== null || (output && !sameCells(output, b))) {
        const offered = shown();
        // The offer outlasts this state, but not the map that it answers.
        const act = () => store.state.b === b && store.replace(withOutput(offered), 'edited');
        return notices.say(t('mines.wouldReplace'), { label: t('mines.replace'), act });
      }
      if (answer !== 'none' && scope.controls) notices.say(t('mines.madeYours'));
    }
    store.commit(withOutput(cells), group);
  }

  function editB(cells: Cells, group?: object) {
    if (edits ? edits === 'output' : layer() !== 'input') return editOutput(cells, group);
    // The board may show an answer, whose own flips are no part of the edit.
    editInput({ b: flipsBetween(store.state.b, flipsBetween(shown(), cells)) }, group);
  }

  return {
    a: !edits || edits === 'a' ? editor((a, group) => editInput({ a }, group)) : undefined,
    b: edits === 'a' || edits === 'none' ? undefined : editor(editB),
  };
}
