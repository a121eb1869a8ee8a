import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import { box, h, type Child } from '../../kit/ui/dom.ts';
import recipe from './count.py?raw';
import { bitWalk } from './bit-walk.ts';
import { twoStepFigures } from './two-steps.ts';

const chapter = (title: string, prose: string[], figure: Child) =>
  h(
    'section',
    { class: 'chapter' },
    box('prose stack', h('strong', {}, title), ...prose.map((text) => h('p', {}, text))),
    figure,
  );

export function lesson(scope: Scope<XorLifeState>, details?: HTMLDetailsElement) {
  const { t } = scope;
  return [
    chapter(
      t('diagram.twoStepsHeading'),
      [t('diagram.linear'), t('diagram.moves')],
      twoStepFigures(scope, false),
    ),
    chapter(
      t('diagram.classesHeading'),
      [t('diagram.parity'), t('diagram.fourCounts')],
      bitWalk(scope, details).element,
    ),
    chapter(
      t('diagram.memoHeading'),
      [t('diagram.shrinking'), t('diagram.memo'), t('diagram.key')],
      box(
        'stack',
        h('pre', { tabindex: 0, translate: 'no' }, recipe),
        h('p', { class: 'muted' }, t('diagram.helpers')),
      ),
    ),
  ];
}
