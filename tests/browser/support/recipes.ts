import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../support/paths.ts';

/** The code blocks under a heading of the manual's pages on figures, pointed at `site`. */
export function recipes(heading: string, site = ''): string[] {
  const sections = ['docs/guides/figures.md', 'docs/embedding.md'].flatMap((page) =>
    readFileSync(join(root, page), 'utf8').split('\n## '),
  );
  const section = sections.find((each) => each.startsWith(`${heading}\n`))!;
  return [...section.matchAll(/```\w+\n(.*?)\n```/gs)].map(([, code]) =>
    code!.replaceAll('https://example.org/oddgrid/', site),
  );
}
