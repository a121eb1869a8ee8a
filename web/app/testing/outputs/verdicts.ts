import { box, h, type Child } from '../../../elements/kit/ui/dom.ts';
import { VERDICT_NAMES } from '../../../engine/verdicts.ts';
import { problemOf } from '../../../judge/problems.ts';
import type { NamedTest } from '../../../judge/test-set.ts';
import { message, type Translator } from '../../../messages/index.ts';
import type { Marking } from './marking.ts';

export function summaryOf(t: Translator, { tests, marks }: Marking): Child[] {
  const all = [...marks.values()];
  const accepted = all.filter(({ outcome }) => outcome === 'accepted').length;
  const earlier = all.filter((mark) => mark.earlier).length;
  const missing = tests.length - marks.size;
  const remark = (text: string) => h('p', { class: 'small muted' }, text);
  return [
    accepted === tests.length
      ? box('triumph', t('tests.allAccepted', { total: accepted }))
      : h('strong', {}, t('tests.accepted', { accepted, total: tests.length })),
    missing > 0 && remark(t('tests.missing', { count: missing })),
    earlier > 0 && remark(t('tests.earlier', { count: earlier })),
  ];
}

export function headOf(t: Translator, { marks }: Marking, test: NamedTest): string {
  const outcome = marks.get(test)?.outcome;
  const verdict = outcome ? VERDICT_NAMES[outcome] : message('tests.noOutput');
  return t('tests.verdict', { test: test.name, verdict });
}

/** The verdict's reason, and what the test is. */
export function detailsOf(t: Translator, { marks }: Marking, test: NamedTest): Child[] {
  const mark = marks.get(test);
  const facts = [mark?.path, t(test.family), problemOf(test.item).measuresOf(test.item)];
  return [
    mark?.reason && h('span', {}, t(mark.reason)),
    h('span', { class: 'muted' }, facts.filter(Boolean).join(' · ')),
  ];
}

/** A chip for each test, and a row with the reason for each failure. Both show their case. */
export function verdictsOf(t: Translator, marking: Marking, open: (test: NamedTest) => unknown) {
  const { tests, marks } = marking;
  const opener = (test: NamedTest, attributes: Record<string, string>, ...content: Child[]) => {
    const button = h(
      'button',
      { type: 'button', 'data-test': test.name, ...attributes },
      ...content,
    );
    button.onclick = () => open(test);
    return button;
  };

  const chips = tests.map((test) => {
    const name = headOf(t, marking, test);
    const look = marks.get(test)?.outcome ?? 'absent';
    return opener(test, { class: look, title: name, 'aria-label': name }, test.name);
  });
  const failures = tests.flatMap((test) => {
    const mark = marks.get(test);
    if (!mark || mark.outcome === 'accepted') return [];
    const head = h('strong', { class: 'bad' }, headOf(t, marking, test));
    return opener(test, {}, head, ...detailsOf(t, marking, test));
  });
  return [box('test-chips', ...chips), failures.length > 0 && box('test-failures', ...failures)];
}
