import { call } from '../../../engine/client.ts';
import type { Scene } from '../../../engine/operations.ts';
import type { Raster } from '../../../figures/camera.ts';
import type { Translator } from '../../../messages/index.ts';
import { brief } from '../../../messages/numbers.ts';
import type { Point } from '../../../model/plane.ts';
import type { XorLifeState } from '../../../model/state.ts';
import { Viewport } from '../../kit/canvas/viewport.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, button, fill, h } from '../../kit/ui/dom.ts';

const LONGEST_BAR = 96;
const REST_MS = 90;

/** Sets whatever follows a `^` as an exponent. */
export const raised = (text: string) =>
  text.split(/\^(\d+)/).map((part, index) => (index % 2 ? h('sup', {}, part) : part));

/** A scale bar: the longest power of two of cells that fits. */
export function scaleBar(t: Translator) {
  const bar = box('bar');
  const text = h('span');
  let shown: number | undefined;
  return {
    element: box('chip scale', bar, text),
    show({ shift, size, ratio }: Raster) {
      const doublings = Math.floor(Math.log2((LONGEST_BAR * ratio) / size));
      bar.style.width = `${(2 ** doublings * size) / ratio}px`;
      const exponent = shift + doublings;
      if (exponent === shown) return;
      shown = exponent;
      if (exponent <= 20) fill(text, t('viewer.scale', { count: 2 ** exponent }));
      else fill(text, ...raised(t('viewer.longScale', { exponent: String(exponent) })));
    },
  };
}

/** Says that the view is empty, and offers the ways back. */
export function emptyNote(t: Translator, viewport: Viewport, dive: () => void) {
  const text = h('span');
  const ways = box(
    'row',
    button(t('viewer.dive'), dive, { icon: 'dive' }),
    button(t('viewer.fitAll'), () => viewport.moveTo(null), { icon: 'fit' }),
  );
  const element = h('div', { class: 'chip nothing', hidden: true }, text, ways);
  return {
    element,
    show(isEmpty: boolean) {
      if (!isEmpty && ways.querySelector(':focus-visible')) viewport.canvas.focus();
      element.hidden = !isEmpty;
      if (!isEmpty) return;
      ways.hidden = viewport.isFitted;
      text.textContent = t(viewport.isFitted ? 'viewer.noneAtAll' : 'viewer.noneInView');
    },
  };
}

/** Names the cell under the pointer, and counts the block that it begins. */
export function cellReadout(scope: Scope<XorLifeState>) {
  const { t } = scope;
  const place = h('span');
  const content = h('span', { class: 'muted' });
  const element = h('div', { class: 'chip place', hidden: true }, place, content);
  const counting = scope.latestRun();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shown: unknown[] = [];
  scope.signal.addEventListener('abort', () => clearTimeout(timer));

  async function contentOf(scene: Scene, { x, y }: Point, zoom: number): Promise<string> {
    const block = { x: x >> BigInt(zoom), y: y >> BigInt(zoom), zoom };
    // No signal: cancelling would end the worker, and lose the scene that is being drawn.
    const live = await call('countBlock', { scene, ...block });
    if (zoom) return t('viewer.block', { live: brief(live), exponent: String(zoom) });
    return t(live ? 'viewer.live' : 'viewer.dead');
  }

  return {
    element,
    /** `scene` is given once it is drawn at this zoom, when a block's count costs next to nothing. */
    show(cell: Point | null, zoom: number, scene: Scene | undefined, spoken: boolean) {
      const { position } = scope.store.state;
      const asked = [cell?.x, cell?.y, zoom, scene, position];
      if (asked.every((part, index) => part === shown[index])) return;
      shown = asked;
      clearTimeout(timer);
      counting.cancel();
      element.hidden = !cell;
      if (!cell) return;
      const [x, y] = [t(brief(cell.x + position.x)), t(brief(cell.y + position.y))];
      fill(place, `x ${x}${x.length + y.length > 30 ? '\n' : '  '}y ${y}`);
      fill(content, '…');
      if (!scene) return;
      timer = setTimeout(() => {
        void counting.run(async ({ signal }) => {
          const text = await contentOf(scene, cell, zoom);
          signal.throwIfAborted();
          fill(content, ...raised(text));
          if (spoken) scope.notices.announce(t('viewer.cell', { x, y, content: text }));
        });
      }, REST_MS);
    },
  };
}
