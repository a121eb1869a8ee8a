import type { Surroundings } from '../../elements/kit/element/scope.ts';
import { box, field, select, textInput } from '../../elements/kit/ui/dom.ts';
import { callWith } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import { sizeIn, type FigureOptions } from '../../figures/index.ts';

export const PICTURE_FORMATS = ['svg', 'png'] as const;

const FIRST_SIZE = '2048';

/** The size and colours of a picture. */
export function pictureFields({ t, theme }: Surroundings) {
  const size = textInput(FIRST_SIZE, { inputmode: 'numeric' });
  const colours = select(
    t('export.theme'),
    [
      ['light', t('export.light')],
      ['dark', t('export.dark')],
    ],
    () => {},
  );
  if (theme.colours.dark) colours.value = 'dark';
  return {
    element: box('row ends', field(t('export.size'), size), field(t('export.theme'), colours)),
    /** Throws when the size is not one that can be drawn. */
    read: (part: string, options: CallOptions): FigureOptions => ({
      t,
      ask: callWith(options),
      size: sizeIn(size.value),
      theme: colours.value as FigureOptions['theme'],
      part: part as FigureOptions['part'],
    }),
  };
}
