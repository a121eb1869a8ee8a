import { translator } from '../../messages/index.ts';
import { TIME_LIMIT_MS } from '../runner.ts';
import { checkerFile, MEMORY_MB, testFiles, type Material, type Package } from './material.ts';

/** Kattis's TeX has no Chinese font. */
function inTeX({ title, problem: { statement } }: Material): string {
  const t = translator('en');
  const parts = [
    `\\problemname{${title}}`,
    t(statement.story),
    '\\section*{Input}',
    t(statement.input),
    '\\section*{Output}',
    t(statement.output),
  ];
  return `${parts.join('\n\n')}\n`;
}

/** DOMjudge builds no statement from TeX. */
function inHtml({ t, title, problem: { statement }, samples }: Material): string {
  const section = (heading: string, body: string) => `<h2>${heading}</h2>\n${body}\n`;
  return [
    `<!doctype html>\n<html lang="${t.language}">\n<meta charset="utf-8">\n<title>${title}</title>\n`,
    `<h1>${title}</h1>\n<p>${t(statement.story)}</p>\n`,
    section(t('statement.input'), `<p>${t(statement.input)}</p>`),
    section(t('statement.output'), `<p>${t(statement.output)}</p>`),
    ...samples.map(({ number, input, answer }) =>
      section(t('statement.sample', { number }), `<pre>${input}</pre>\n<hr>\n<pre>${answer}</pre>`),
    ),
  ].join('');
}

/** The legacy problem package format, with the two files that DOMjudge adds to it. */
export function kattisPackage(material: Material): Package {
  const { title, problem, tests } = material;
  const settings = [
    `name: ${title}`,
    `source: ${problem.statement.source}`,
    `validation: ${problem.checker ? 'custom' : 'default'}`,
    `limits:\n  memory: ${MEMORY_MB}`,
  ];
  return new Map([
    ['problem.yaml', `${settings.join('\n')}\n`],
    ['domjudge-problem.ini', `timelimit = ${TIME_LIMIT_MS / 1000}\n`],
    ['problem.html', inHtml(material)],
    ['problem_statement/problem.en.tex', inTeX(material)],
    ['input_validators/validate.py', problem.validator],
    ...checkerFile('output_validators/checker/checker.cpp', problem.checker),
    ['submissions/accepted/solution.cpp', problem.solutions.cpp],
    ['submissions/accepted/solution.py', problem.solutions.py],
    ...testFiles(
      tests,
      'ans',
      ({ name, isSample }) => `data/${isSample ? 'sample' : 'secret'}/${name}`,
    ),
  ]);
}
