import { firstTerms, recurrenceOf, type Formula } from '../../formula/formula.ts';
import { growthOf } from '../../formula/growth.ts';
import { formulaText, recurrenceText, sumText } from '../../formula/spelling.ts';
import { message, type Message, type Translator } from '../../messages/index.ts';
import type { Rule } from '../../model/rule.ts';

export const TERMS_SHOWN = 10;

/** A whole number as it is, and any other to six places. */
const rounded = (value: number): string =>
  Number.isInteger(value) ? String(value) : value.toFixed(6);

export function growthInWords(formula: Formula): Message {
  const growth = growthOf(formula);
  if (!growth) return message('formula.noGrowth');
  const near = (value: number) => `${Number.isInteger(value) ? '=' : '≈'}\u00a0${rounded(value)}`;
  return message('formula.growthIs', {
    rate: near(growth.rate),
    dimension: near(growth.dimension),
  });
}

/** In the OEIS's notation. */
export function asText(t: Translator, formula: Formula, rule: Rule): string {
  const recurrence = recurrenceOf(formula);
  const start = String(recurrence.terms.length);
  return [
    t('formula.definitionAsText', { rule }),
    `a(0), a(1), ... = ${firstTerms(formula, Math.max(TERMS_SHOWN, recurrence.terms.length)).join(', ')}, ...`,
    t('formula.recurrenceAsText', { recurrence: recurrenceText(recurrence), start }),
    t('formula.functionAsText', { fraction: formulaText(formula) }),
    t(growthInWords(formula)).replaceAll('\u00a0', ' '),
    '',
  ].join('\n');
}

/** Needs amsmath. */
export function asLatex(formula: Formula): string {
  const { terms, coefficients } = recurrenceOf(formula);
  const polynomial = (p: bigint[]) => sumText(p, (power) => ['', 'x'][power] ?? `x^{${power}}`, '');
  const earlier = sumText(coefficients, (index) => `a_{n-${index + 1}}`, '');
  const first = firstTerms(formula, Math.max(TERMS_SHOWN, terms.length)).join(', ');
  const lines = [
    `a_0, a_1, \\ldots = ${first}, \\ldots`,
    `a_n = ${earlier} \\quad (n \\ge ${terms.length})`,
    `\\sum_{n \\ge 0} a_n x^n = \\frac{${polynomial(formula.numerator)}}{${polynomial(formula.denominator)}}`,
  ];
  return `\\begin{gather*}\n${lines.join(' \\\\\n')}\n\\end{gather*}\n`;
}

export function asPython(t: Translator, formula: Formula, rule: Rule): string {
  const { terms, coefficients } = recurrenceOf(formula);
  return `# ${t('formula.definitionAsText', { rule })}
def a(n):
    terms = [${terms.join(', ')}]
    while len(terms) <= n:
        terms.append(${sumText(coefficients, (index) => `terms[-${index + 1}]`)})
    return terms[n]

print([a(n) for n in range(${TERMS_SHOWN})])
`;
}
