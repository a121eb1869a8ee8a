import { call } from '../../../engine/client.ts';
import { ruleOfTaps, tapsOf } from '../../../model/rule.ts';
import type { XorLifeState } from '../../../model/state.ts';
import type { Scope } from '../../kit/element/scope.ts';
import {
  box,
  button,
  field,
  fill,
  h,
  press,
  select,
  submitRow,
  textInput,
  type Child,
} from '../../kit/ui/dom.ts';
import { drafted } from '../../kit/ui/drafts.ts';
import { RULE_LABELS } from '../rules.ts';

const TAP_LABELS = [
  'rule.northWest',
  'rule.north',
  'rule.northEast',
  'rule.west',
  'rule.centre',
  'rule.east',
  'rule.southWest',
  'rule.south',
  'rule.southEast',
] as const;

export function rulePanel(scope: Scope<XorLifeState>, more?: (spellings: HTMLElement) => Child) {
  const { store, notices, t } = scope;
  const toggle = (index: number) => {
    const taps = tapsOf(store.state.rule);
    taps[index] = !taps[index];
    if (taps.includes(true)) store.commit({ rule: ruleOfTaps(taps) });
    else notices.say(t('rule.needsCell'));
  };
  const toggles = TAP_LABELS.map((label, index) =>
    button(t(label), () => toggle(index), { face: '' }),
  );
  const named = [...RULE_LABELS].map(([mask, label]) => [mask, t(label)] as const);
  const names = select(
    t('rule.byName'),
    [...named, ['', t('rule.custom')]],
    (rule) => rule && store.commit({ rule }),
  );
  names.options[named.length]!.disabled = true;
  const golly = h('code', { class: 'golly' });
  const typed = textInput();
  const draft = drafted(scope, 'rule', typed);
  const spelling = scope.latestRun();
  const reading = scope.latestRun(t('rule.reading'));

  scope.watch(['rule'], ({ rule }) => {
    tapsOf(rule).forEach((reads, index) => press(toggles[index]!, reads));
    names.value = RULE_LABELS.has(rule) ? rule : '';
    draft.settle(rule);
    reading.forget();
    return spelling.run(async (options) =>
      fill(golly, (await call('readRule', { text: rule }, options)).golly),
    );
  });
  typed.oninput = () => reading.forget();
  const read = () =>
    reading.run(async (options) => {
      const { mask } = await call('readRule', { text: typed.value }, options);
      draft.accept();
      if (mask !== store.state.rule) store.commit({ rule: mask });
    });

  const spellings = h(
    'dl',
    { class: 'spellings' },
    h('dt', { class: 'label' }, t('rule.inGolly')),
    h('dd', {}, golly),
  );
  return [
    names,
    box(
      'rule',
      h('div', { class: 'taps', role: 'group', 'aria-label': t('rule.taps') }, ...toggles),
      h('p', { class: 'small muted' }, t('rule.hint')),
    ),
    submitRow(t('rule.set'), read, field(t('rule.typed'), typed)),
    spellings,
    more?.(spellings),
  ];
}
