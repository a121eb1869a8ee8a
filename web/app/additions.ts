import type { View } from '../elements/kit/element/scope.ts';
import { disclosure } from '../elements/kit/ui/dom.ts';
import { openForDrafts } from '../elements/kit/ui/drafts.ts';
import { workbench } from '../elements/mines/workbench.ts';
import { explorer } from '../elements/xorlife/explorer/explorer.ts';
import type { MinesState, PuzzleState, XorLifeState } from '../model/state.ts';
import formulaStyles from './formula/formula.css?inline';
import learnStyles from './learn.css?inline';
import { minesLearn, xorLifeLearn } from './learn.ts';
import { whenLoaded } from './loading.ts';
import { ownSeedButton } from './own-seed/open.ts';
import type { ViewName } from './routes.ts';
import welcomeStyles from './welcome.css?inline';
import { welcome } from './welcome.ts';

// All that the page adds to its elements. Each part is loaded when its section is opened.

const pageExplorer: View<XorLifeState> = (scope) =>
  explorer(scope, {
    hasViews: true,
    seed: ownSeedButton(scope),
    rule: (spellings) =>
      whenLoaded(scope, import('./formula/rule-facts.ts'), (part) =>
        part.ruleFacts(scope, spellings),
      ),
    export: (form, viewer) =>
      whenLoaded(scope, import('./export/xorlife.ts'), (part) => [
        part.xorLifePictures(scope, form, viewer),
      ]),
    plot: (plot, details) =>
      whenLoaded(scope, import('./formula/formula-panel.ts'), (part) => [
        part.formulaPanel(scope, plot, details),
      ]),
  });

const pageWorkbench: View<MinesState> = (scope) =>
  workbench(scope, (shown) => {
    const pictures = disclosure(scope.t('export.title'), () => [
      whenLoaded(scope, import('./export/mines.ts'), (part) => part.minesPictures(scope, shown)),
    ]);
    return [openForDrafts(scope, ['export'], pictures)];
  });

interface Additions<State extends PuzzleState> {
  /** Play has the element's own views, and Test is no element. */
  views: Partial<Record<ViewName, View<State>>>;
  styles: string;
}

export const ADDITIONS = {
  xorlife: {
    views: { explore: pageExplorer, learn: xorLifeLearn, welcome },
    styles: formulaStyles + learnStyles + welcomeStyles,
  },
  mines: { views: { explore: pageWorkbench, learn: minesLearn }, styles: learnStyles },
} satisfies { [State in PuzzleState as State['puzzle']]: Additions<State> };
