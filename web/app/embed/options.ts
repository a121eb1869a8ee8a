import { box, field, h, select, textInput } from '../../elements/kit/ui/dom.ts';
import { isTask } from '../../model/puzzles.ts';
import type { PuzzleState } from '../../model/state.ts';
import { t } from '../language.ts';
import { PAGES } from '../puzzles/index.ts';
import type { PagePuzzle, ViewSettings } from '../puzzles/page-puzzle.ts';
import type { Form } from './forms.ts';

const NO_CHOICES: Pick<PagePuzzle, 'figures' | 'figureOptions'> = {
  figures: [],
  figureOptions: [],
};

const EDITS = [
  ['', 'embed.editsShown'],
  ['output', 'embed.editsOutput'],
  ['a', 'embed.editsA'],
  ['b', 'embed.editsB'],
  ['none', 'embed.editsNothing'],
] as const;

function checkbox(label: string, checked: boolean) {
  const input = h('input', { type: 'checkbox', checked });
  const element = h('label', {}, input, label);
  return {
    element,
    /** Shows the box only where it applies, and gives its value there. */
    offer(applies: boolean): boolean | undefined {
      element.hidden = !applies;
      return applies ? input.checked : undefined;
    },
  };
}

const menu = (label: string, options: (readonly [string, string])[]) =>
  labelled(
    label,
    select(label, options, () => {}),
  );

function labelled(label: string, input: HTMLInputElement | HTMLSelectElement) {
  const element = field(label, input);
  return {
    element,
    offer(applies: boolean): string {
      element.hidden = !applies;
      return applies ? input.value.trim() : '';
    },
  };
}

/** What an author may choose for a state. Each choice fires `input` on `element`. */
export function embedOptions(state: PuzzleState) {
  const { figures, figureOptions } = isTask(state) ? NO_CHOICES : PAGES[state.puzzle];
  const figure = menu(
    t('embed.figure'),
    figures.map(([name], index) => [String(index), t(name)]),
  );
  const edits = menu(
    t('embed.edits'),
    EDITS.map(([value, name]) => [value, t(name)]),
  );
  const play = labelled(t('embed.play'), textInput('', { placeholder: '0..31' }));
  const marks = labelled(t('embed.marks'), textInput('', { placeholder: '0,0 P; 1,0 Q' }));
  const controls = checkbox(t('embed.controls'), true);
  const readonly = checkbox(t('embed.readonly'), false);
  const scaleBar = checkbox(t('embed.scaleBar'), true);
  const still = checkbox(t('embed.still'), true);
  const inline = checkbox(t('embed.inline'), false);
  const boxes = [controls, readonly, scaleBar, still, inline].map(({ element }) => element);

  return {
    element: box(
      'stack',
      figure.element,
      box('row ends', play.element, marks.element),
      box('row options', ...boxes),
      edits.element,
    ),
    /** Gives the choices, and hides those that the others leave with nothing to do. */
    read(form: Form): { view: ViewSettings; holdsPicture: boolean } {
      const live = form !== 'markdown';
      const view: ViewSettings = { ...figures[Number(figure.offer(figures.length > 0))]?.[1] };
      if (controls.offer(live && !view.ui && !view.map) === false) view.ui = 'none';
      const frozen = readonly.offer(live && view.ui !== 'k');
      if (frozen) view.readonly = '';
      if (scaleBar.offer(live && figureOptions.includes('scale') && !view.diagram) === false)
        view.scale = 'none';
      const tabless = figureOptions.includes('edits') && !view.diagram && !!(view.ui ?? view.map);
      const edited = edits.offer(live && tabless && !frozen);
      if (edited) view.edits = edited;
      const range = play.offer(figureOptions.includes('play') && !view.diagram);
      if (range) view.play = range;
      const ringed = marks.offer(!view.diagram);
      if (ringed) view.marks = ringed;
      const pictures = [still.offer(live && form !== 'iframe'), inline.offer(!live)];
      return { view, holdsPicture: pictures.includes(true) };
    },
  };
}
