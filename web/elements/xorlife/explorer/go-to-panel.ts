import { call } from '../../../engine/client.ts';
import { CAMERA_FRACTION_BITS, type Point } from '../../../model/plane.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { field, h, submitRow, textInput } from '../../kit/ui/dom.ts';
import { drafted } from '../../kit/ui/drafts.ts';
import type { Viewer } from '../viewer/viewer.ts';

/** A longer coordinate takes too long to print at every move, and waits for the view to rest. */
const QUICK_BITS = 8192;
const REST_MS = 300;

/** Holds the coordinates of the view's middle, in full, and flies to any that are typed. */
export function goToPanel(scope: Scope<XorLifeState>, viewer: Viewer, details: HTMLDetailsElement) {
  const { store, t } = scope;
  const inputs = { x: textInput(), y: textInput() };
  const drafts = { x: drafted(scope, 'goTo.x', inputs.x), y: drafted(scope, 'goTo.y', inputs.y) };
  const reading = scope.latestRun(t('goTo.reading'));
  let shown: Point | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const follow = () => {
    if (!details.open) return reading.forget();
    const { camera } = viewer.viewport;
    const middleOn = (axis: keyof Point) =>
      (camera[axis] >> BigInt(CAMERA_FRACTION_BITS)) + store.state.position[axis];
    const [x, y] = [middleOn('x'), middleOn('y')];
    if (x === shown?.x && y === shown.y) return;
    shown = { x, y };
    reading.forget();
    clearTimeout(timer);
    const print = () => {
      drafts.x.settle(String(x));
      drafts.y.settle(String(y));
    };
    if ([x, y].every((value) => value === BigInt.asIntN(QUICK_BITS, value))) print();
    else timer = setTimeout(print, REST_MS);
  };
  scope.watch(['camera', 'position', 'cells', 'rule', 'k'], follow);
  details.addEventListener('toggle', follow);

  const go = () =>
    reading.run(async (options) => {
      const read = async (axis: keyof Point) =>
        (await call('readWhole', { text: inputs[axis].value, as: 'coordinate' }, options)) -
        store.state.position[axis];
      const cell = { x: await read('x'), y: await read('y') };
      drafts.x.accept();
      drafts.y.accept();
      viewer.goTo(cell);
      viewer.viewport.element.scrollIntoView({ block: 'nearest' });
    });
  const row = submitRow(t('goTo.go'), go, field('x', inputs.x), field('y', inputs.y));
  row.oninput = () => reading.forget();
  return [row, h('p', { class: 'small muted' }, t('goTo.hint'))];
}
