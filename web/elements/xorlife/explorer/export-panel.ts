import { call } from '../../../engine/client.ts';
import { OddgridError } from '../../../engine/error.ts';
import type { CallOptions, PatternFormat, PlacedCells } from '../../../engine/operations.ts';
import { extentOfRaster } from '../../../figures/camera.ts';
import { message } from '../../../messages/index.ts';
import { MAX_SIDE } from '../../../model/limits.ts';
import { overlapOf, type Extent } from '../../../model/plane.ts';
import type { XorLifeState } from '../../../model/state.ts';
import { reachOf } from '../../../model/xorlife.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, button, enable, select, type Child } from '../../kit/ui/dom.ts';
import { copyText, download } from '../../kit/ui/transfer.ts';
import { ruleFileName } from '../file-name.ts';
import { questionOf } from '../growth.ts';
import type { Viewer } from '../viewer/viewer.ts';

export interface ExportForm {
  part: HTMLSelectElement;
  format: HTMLSelectElement;
  /** What writes the chosen part, for each value of `format`. */
  writers: Record<string, (options: CallOptions) => Promise<string | Blob>>;
}

/** Cells that can be read back as a seed. */
function windowOn(extent: Extent | undefined) {
  if (!extent) throw new OddgridError('bad-argument', message('export.offPattern'));
  if (extent.width > MAX_SIDE || extent.height > MAX_SIDE) {
    throw new OddgridError('limit', message('export.tooWide', { most: MAX_SIDE }));
  }
  return { ...extent, width: Number(extent.width), height: Number(extent.height) };
}

export function exportPanel(
  scope: Scope<XorLifeState>,
  viewer: Viewer,
  more?: (form: ExportForm, viewer: Viewer) => Child,
) {
  const { t, store } = scope;
  const exporting = scope.latestRun(t('export.exporting'));
  const part = select(
    t('export.part'),
    [
      ['seed', t('export.seed')],
      ['view', t('export.view')],
      ['whole', t('export.whole')],
    ],
    () => {},
  );
  const format = select(
    t('export.format'),
    [
      ['text', t('export.text')],
      ['rle', 'RLE'],
    ],
    (chosen: string) => enable(copyButton, !['png', 'gif'].includes(chosen)),
  );

  // The file holds the rule, K and position that give this picture again when it is read back.
  const text = (format: PatternFormat) => async (options: CallOptions) => {
    const { state } = store;
    const { rule, position } = state;
    let placed: PlacedCells & { k: bigint } = { cells: state.cells, x: 0n, y: 0n, k: state.k };
    if (part.value !== 'seed') {
      const reach = reachOf(state);
      const inView = overlapOf(extentOfRaster(viewer.viewport.raster), reach);
      const window = windowOn(part.value === 'view' ? inView : reach);
      placed = { ...(await call('window', { ...questionOf(state), window }, options)), k: 0n };
    }
    const [x, y] = [placed.x + position.x, placed.y + position.y];
    return call('writePattern', { ...placed, x, y, format, rule }, options);
  };
  const writers: ExportForm['writers'] = { text: text('text'), rle: text('rle') };

  const save = () =>
    exporting.run(async (options) => {
      const ending = `${part.value}.${format.value === 'text' ? 'txt' : format.value}`;
      const [stem, content] = await Promise.all([
        ruleFileName(store.state.rule, options),
        writers[format.value]!(options),
      ]);
      options.signal.throwIfAborted();
      download(`${stem}-${ending}`, content);
    });
  const copy = () =>
    exporting.run((options) =>
      copyText(scope, writers[format.value]!(options) as Promise<string>, t('export.copied')),
    );
  const copyButton = button(t('export.copy'), copy, { icon: 'copy' });
  const panel = box(
    'stack',
    box('row even', part, format),
    more?.({ part, format, writers }, viewer),
    box('row even', copyButton, button(t('export.download'), save, { icon: 'download' })),
  );
  panel.oninput = () => exporting.forget();
  return [panel];
}
