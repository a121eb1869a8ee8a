import { callWith } from '../../../engine/client.ts';
import type { Mark } from '../../../figures/figure.ts';
import { readMarks } from '../../../figures/marks.ts';
import type { PuzzleState } from '../../../model/state.ts';
import type { Scope } from '../element/scope.ts';
import type { Viewport } from './viewport.ts';

/**
 * Rings the cells of the `marks` attribute. `place` gives each viewport its share of them, again
 * whenever one of the `keys` changes. Several viewports are mine maps.
 */
export function showMarks<State extends PuzzleState>(
  scope: Scope<State>,
  viewports: Viewport[],
  keys: (keyof State)[],
  place: (marks: Mark[], state: State, index: number) => Mark[],
): void {
  const { marks: text, t } = scope;
  if (!text) return;
  const reading = scope.latestRun();
  let marks: Mark[] | undefined;
  scope.watch(keys, (state) =>
    reading.run(async (options) => {
      marks ??= await readMarks(callWith(options), text, viewports.length > 1);
      viewports.forEach((viewport, index) => {
        viewport.marks = place(marks!, state, index);
        viewport.canvas.setAttribute('aria-description', t('marks.list', { marks: text }));
        viewport.redraw();
      });
    }),
  );
}
