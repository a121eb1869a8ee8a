import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../support/paths.ts';

/** The code blocks under a heading of docs/embedding.md, pointed at `site`. */
export function recipes(heading: string, site = ''): string[] {
  const sections = readFileSync(join(root, 'docs/embedding.md'), 'utf8').split('\n## ');
  const section = sections.find((each) => each.startsWith(`${heading}\n`))!;
  return [...section.matchAll(/```\w+\n(.*?)\n```/gs)].map(([, code]) =>
    code!.replaceAll('https://example.org/oddgrid/', site),
  );
}
