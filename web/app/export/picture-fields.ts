import type { Scope } from '../../elements/kit/element/scope.ts';
import { box, field, select, textInput } from '../../elements/kit/ui/dom.ts';
import { drafted } from '../../elements/kit/ui/drafts.ts';
import { callWith } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import { sizeIn, type FigureOptions } from '../../figures/index.ts';
import type { PuzzleState } from '../../model/state.ts';

export const PICTURE_FORMATS = ['svg', 'png'] as const;

const FIRST_SIZE = '2048';

/** The size and colours of a picture. */
export function pictureFields<State extends PuzzleState>(scope: Scope<State>) {
  const { t, theme } = scope;
  const size = textInput(FIRST_SIZE, { inputmode: 'numeric' });
  const draft = drafted(scope, 'export.size', size);
  let suggested = FIRST_SIZE;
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
    /** Changes a size that the reader has left alone. */
    suggest(pixels = FIRST_SIZE) {
      if (size.value === suggested) draft.settle((suggested = pixels));
    },
    /** Throws when the size is not one that can be drawn. */
    read(part: string, options: CallOptions): FigureOptions {
      const pixels = sizeIn(size.value);
      draft.accept();
      return {
        t,
        ask: callWith(options),
        size: pixels,
        theme: colours.value as FigureOptions['theme'],
        part: part as FigureOptions['part'],
      };
    },
  };
}
