import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, fill, h } from '../../elements/kit/ui/dom.ts';
import type { ExportForm } from '../../elements/xorlife/explorer/export-panel.ts';
import type { Viewer } from '../../elements/xorlife/viewer/viewer.ts';
import { withView } from '../../figures/camera.ts';
import { pngFile, svgFile } from '../../figures/index.ts';
import type { XorLifeState } from '../../model/state.ts';
import { PICTURE_FORMATS, pictureFields } from './picture-fields.ts';

/** Adds SVG and PNG to the explorer's Export. */
export function xorLifePictures(
  scope: Scope<XorLifeState>,
  { part, format, writers }: ExportForm,
  { viewport }: Viewer,
) {
  const { t, store } = scope;
  const fields = pictureFields(scope);
  const shown = (): XorLifeState => ({
    ...store.state,
    camera: viewport.isFitted ? null : withView(viewport.camera, viewport.raster),
  });
  writers.svg = (options) => svgFile(shown(), fields.read(part.value, options));
  writers.png = async (options) =>
    new Blob([await pngFile(shown(), fields.read(part.value, options))]);
  for (const value of PICTURE_FORMATS) {
    format.append(h('option', { value }, t('export.picture', { format: value.toUpperCase() })));
  }

  const note = h('p', { class: 'muted small' });
  const follow = () => {
    const isPicture = PICTURE_FORMATS.some((each) => each === format.value);
    fields.element.hidden = !isPicture;
    fill(note, t(isPicture ? 'export.pictureOnly' : 'export.readsBack'));
  };
  format.addEventListener('change', follow);
  follow();
  return box('stack', fields.element, note);
}
