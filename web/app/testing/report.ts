import { box, button, h, type Child } from '../../elements/kit/ui/dom.ts';
import { copyText, download } from '../../elements/kit/ui/transfer.ts';
import type { Call } from '../../engine/operations.ts';
import { excerpt } from '../../judge/excerpt.ts';
import { problemOf } from '../../judge/problems.ts';
import { hasFinished, KIND_NAMES, type Attempt } from '../../judge/solution.ts';
import { paragraph } from '../../messages/paragraph.ts';
import { t } from '../language.ts';
import type { Exhibit } from './case-pane.ts';
import { ENDINGS, type Language } from './source/languages.ts';
import type { Surroundings } from './surroundings.ts';
import type { Result } from './trial.ts';

const SHOWN_LINES = 60;

const textBlock = (name: string, text: string, ...actions: Child[]) =>
  box(
    'text-block',
    box('row', h('span', { class: 'label grow' }, name), ...actions),
    h('pre', { tabindex: 0, role: 'group', 'aria-label': name }, text || t('stress.nothing')),
  );

async function textsOf(
  { item, run }: Attempt,
  call: Call,
  { notices }: Surroundings,
): Promise<Child[]> {
  const problem = problemOf(item);
  const [input, answer] = [await problem.inputOf(call, item), await problem.answerOf(call, item)];
  const shown = excerpt(input, SHOWN_LINES);
  const take =
    shown === input.trimEnd()
      ? button(t('run.copyInput'), () => copyText({ notices, t }, input, t('run.copied')), {
          icon: 'copy',
          face: '',
        })
      : button(t('run.saveInput'), () => download(`${item.puzzle}-failure.in`, input), {
          icon: 'download',
          face: '',
        });
  return [
    box(
      'text-blocks',
      textBlock(t('stress.input'), shown, take),
      textBlock(t(problem.expected), excerpt(answer, SHOWN_LINES)),
      textBlock(t('stress.actual'), excerpt(new TextDecoder().decode(run.output), SHOWN_LINES)),
    ),
    run.log.trim() && textBlock(t('stress.log'), excerpt(run.log, SHOWN_LINES, 'last')),
  ];
}

/** `mark` says when the source is another. */
export function exhibitOf(
  result: Result,
  language: Language,
  mark: HTMLElement,
  around: Surroundings,
): Exhibit {
  const { kind, reason, sign, remarks, attempt, log } = result;
  const command = `oddgrid stress ${around.puzzle} solution.${language === 'other' ? 'java' : ENDINGS[language]}`;
  const look = kind === 'accepted' ? 'good' : kind === 'unsupported' ? '' : 'bad';
  return {
    item: attempt?.item,
    output: attempt && hasFinished(attempt) ? attempt.run.output : undefined,
    details: attempt && ((call) => textsOf(attempt, call, around)),
    words: () => [
      box('row', h('h3', { class: look }, t(KIND_NAMES[kind])), mark),
      reason && h('p', {}, t(reason)),
      sign && h('p', {}, h('strong', {}, t(sign))),
      kind === 'unsupported' && h('p', {}, t('run.instead'), ' ', h('code', {}, command)),
      remarks.length > 0 &&
        h('p', { class: 'small muted' }, paragraph(...remarks.map((each) => t(each)))),
      log && textBlock(t('run.compilerLog'), excerpt(log, SHOWN_LINES)),
    ],
  };
}
