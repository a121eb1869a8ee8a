import { box, h, type Child } from '../../elements/kit/ui/dom.ts';
import { VERDICT_NAMES } from '../../engine/verdicts.ts';
import { problemOf } from '../../judge/problems.ts';
import type { NamedTest } from '../../judge/test-set.ts';
import { message, type Translator } from '../../messages/index.ts';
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

/** A chip for each test, and a row with the reason for each failure. Both open their case. */
export function verdictsOf(t: Translator, marking: Marking, open: (test: NamedTest) => unknown) {
  const { tests, marks } = marking;
  const opener = (test: NamedTest, attributes: Record<string, string>, ...content: Child[]) => {
    const button = h('button', { type: 'button', ...attributes }, ...content);
    button.onclick = () => open(test);
    return button;
  };
  const headOf = (test: NamedTest) => {
    const outcome = marks.get(test)?.outcome;
    const verdict = outcome ? VERDICT_NAMES[outcome] : message('tests.noOutput');
    return t('tests.verdict', { test: test.name, verdict });
  };

  const chips = tests.map((test) => {
    const name = headOf(test);
    const look = marks.get(test)?.outcome ?? 'absent';
    return opener(test, { class: look, title: name, 'aria-label': name }, test.name);
  });
  const failures = tests.flatMap((test) => {
    const mark = marks.get(test);
    if (!mark || mark.outcome === 'accepted') return [];
    return opener(
      test,
      {},
      h('strong', { class: 'bad' }, headOf(test)),
      mark.reason && h('span', {}, t(mark.reason)),
      h(
        'span',
        { class: 'muted' },
        [mark.path, t(test.family), problemOf(test.item).measuresOf(test.item)].join(' · '),
      ),
    );
  });
  return [box('test-chips', ...chips), failures.length > 0 && box('test-failures', ...failures)];
}
