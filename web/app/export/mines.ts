import { canvasOf } from '../../elements/kit/canvas/figure-canvas.ts';
import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, button, h, select } from '../../elements/kit/ui/dom.ts';
import { download } from '../../elements/kit/ui/transfer.ts';
import { OddgridError } from '../../engine/error.ts';
import { figureOf, svgFile, type Figure, type FigureOptions } from '../../figures/index.ts';
import { message } from '../../messages/index.ts';
import type { Cells } from '../../model/cells.ts';
import { NO_OUTPUT } from '../../model/mines.ts';
import type { MinesState } from '../../model/state.ts';
import { PICTURE_FORMATS, pictureFields } from './picture-fields.ts';

/** The numbers on a map need a font, so its PNG is the browser's work. */
async function canvasPng(figure: Figure): Promise<Blob> {
  const canvas = canvasOf(figure);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  // Safari counts a canvas against its limit until it is collected.
  canvas.width = 0;
  if (!blob) throw new OddgridError('limit', message('export.noCanvas'));
  return blob;
}

export function minesPictures(scope: Scope<MinesState>, shown: () => Cells) {
  const { t, store } = scope;
  const exporting = scope.latestRun(t('export.exporting'));
  const menu = (label: string, ...options: [string, string][]) => select(label, options, () => {});
  const part = menu(t('export.part'), ['whole', t('export.whole')], ['view', t('export.view')]);
  const maps = menu(
    t('export.maps'),
    ['', t('export.bothMaps')],
    ['a', t('export.mapA')],
    ['output', t('export.mapB')],
  );
  const format = select(
    t('export.format'),
    PICTURE_FORMATS.map((value) => [value, t('export.picture', { format: value.toUpperCase() })]),
    () => {},
  );
  const fields = pictureFields(scope);

  const save = () =>
    exporting.run(async (options) => {
      // The answer on the board is drawn as it stands, and not searched for again.
      const output = shown() === store.state.b ? null : shown();
      const state: MinesState = { ...store.state, ...NO_OUTPUT, answer: 'none', output };
      const map = (maps.value || undefined) as FigureOptions['map'];
      const settings = { ...fields.read(part.value, options), map };
      const name = `mines-${part.value}.${format.value}`;
      const content = await (format.value === 'svg'
        ? svgFile(state, settings)
        : figureOf(state, settings).then(canvasPng));
      options.signal.throwIfAborted();
      download(name, content);
    });
  const panel = box(
    'stack',
    box('row even', part, maps),
    format,
    fields.element,
    h('p', { class: 'muted small' }, t('export.pictureOnly')),
    box('row even', button(t('export.download'), save, { icon: 'download' })),
  );
  panel.oninput = () => exporting.forget();
  return [panel];
}
