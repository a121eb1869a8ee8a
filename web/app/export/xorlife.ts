import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, field, fill, h, textInput } from '../../elements/kit/ui/dom.ts';
import { drafted } from '../../elements/kit/ui/drafts.ts';
import type { ExportForm } from '../../elements/xorlife/explorer/export-panel.ts';
import type { Viewer } from '../../elements/xorlife/viewer/viewer.ts';
import { withView } from '../../figures/camera.ts';
import { gifFile, pngFile, SIZES, svgFile } from '../../figures/index.ts';
import { readLoop } from '../../figures/xorlife/loop.ts';
import type { XorLifeState } from '../../model/state.ts';
import { PICTURE_FORMATS, pictureFields } from './picture-fields.ts';

/** Adds SVG, PNG and GIF to the explorer's Export. */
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
  const range = textInput('0..31');
  const rangeField = field(t('export.range'), range);
  const draft = drafted(scope, 'export.range', range);
  writers.gif = async (options) => {
    const settings = fields.read(part.value, options);
    const { first, last } = await readLoop(settings.ask, range.value);
    draft.accept();
    return new Blob([await gifFile({ ...shown(), k: first }, { ...settings, lastK: last })]);
  };
  format.append(h('option', { value: 'gif' }, t('export.animation')));

  const note = h('p', { class: 'muted small' });
  const follow = () => {
    const isGif = format.value === 'gif';
    const isPicture = isGif || PICTURE_FORMATS.some((each) => each === format.value);
    rangeField.hidden = !isGif;
    fields.suggest(isGif ? String(SIZES.usual) : undefined);
    // A seed does not move.
    part.options[0]!.disabled = isGif;
    if (isGif && part.value === 'seed') part.value = 'whole';
    fields.element.hidden = !isPicture;
    fill(note, t(isPicture ? 'export.pictureOnly' : 'export.readsBack'));
  };
  format.addEventListener('change', follow);
  follow();
  return box('stack', rangeField, fields.element, note);
}
