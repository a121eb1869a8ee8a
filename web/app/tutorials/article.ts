import { readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import highlighter from 'highlight.js/lib/core';
import cpp from 'highlight.js/lib/languages/cpp';
import python from 'highlight.js/lib/languages/python';
import { marked, type Token } from 'marked';
import type { Translator } from '../../messages/index.ts';
import type { Puzzle } from '../../model/state.ts';
import { noscriptPicture } from './noscript-picture.ts';

highlighter.registerLanguage('cpp', cpp);
highlighter.registerLanguage('python', python);

export interface Article {
  /** The first heading and the first paragraph, as text. */
  title: string;
  description: string;
  body: string;
  /** What follows the last rule. */
  footer: string;
  /** The files that go beside its page, by name. */
  pictures: Map<string, string>;
}

export interface Setting {
  t: Translator;
  name: string;
  /** The folder that holds listings/. */
  sources: string;
  /** From the article's page to the top of the tutorials: empty, or `../`. */
  up: string;
}

export const escaped = (text: string) =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Keeps `K = 5` or `nm − d` on one line. Code stays as it is, to be copied. */
const withUnbrokenFormulas = (html: string) =>
  html.replace(/<code[^]*?<\/code>| ([=+−×/≤]) /g, (all, sign?: string) =>
    sign ? `&nbsp;${sign}&nbsp;` : all,
  );

function listing(label: string, file: string, { t, sources, up }: Setting): string {
  const source = readFileSync(join(sources, 'listings', file), 'utf8');
  const code = highlighter.highlight(source, { language: extname(file).slice(1) }).value;
  const feedback = `data-copied="${escaped(t('tutorial.copied'))}" data-selected="${escaped(t('tutorial.selected'))}"`;
  return `<figure class="listing"><figcaption><strong>${escaped(label)}</strong>
<a href="${up}listings/${file}" download>${file}</a>
<a href="${up}../index.html#${basename(file, extname(file))}/test/${extname(file).slice(1)}">${escaped(t('tutorial.test'))}</a>
<button type="button" aria-live="polite" ${feedback} hidden>${escaped(t('tutorial.copy'))}</button>
</figcaption><pre tabindex="0"><code>${code}</code></pre></figure>\n`;
}

async function figure(
  puzzle: string,
  written: string,
  { t, name }: Setting,
  pictures: Article['pictures'],
) {
  const pairs = [...written.matchAll(/(\w+)="([^"]*)"/g)];
  const given = Object.fromEntries(pairs.map(([, key, value]) => [key!, value]));
  if (!given.id) throw new Error(`A figure in ${name}.md has no id.`);
  const { width, height, description, light, dark } = await noscriptPicture(
    t,
    puzzle as Puzzle,
    given,
  );
  const [lightFile, darkFile] = [`${name}-${given.id}.svg`, `${name}-${given.id}-dark.svg`];
  pictures.set(lightFile, light).set(darkFile, dark);
  return `<oddgrid-${puzzle}${written}><noscript><figure><picture>
<source srcset="${darkFile}" media="screen and (prefers-color-scheme: dark)">
<img src="${lightFile}" width="${width}" height="${height}" alt="${escaped(description)}">
</picture><figcaption aria-hidden="true">${escaped(description)}</figcaption></figure></noscript></oddgrid-${puzzle}>\n`;
}

/** Two paragraphs are special: one that is a figure's tag, and one that is a link to a listing. */
export async function articleOf(markdown: string, setting: Setting): Promise<Article> {
  const pictures = new Map<string, string>();

  async function htmlOf(block: Token): Promise<string> {
    const text = block.raw.trim();
    const [, puzzle, written] = /^<oddgrid-(\w+)([^>]*)><\/oddgrid-\1>$/.exec(text) ?? [];
    if (puzzle) return figure(puzzle, written!, setting, pictures);
    const [, label, path] = /^\[(.+)\]\(([./]*listings\/.+)\)$/.exec(text) ?? [];
    if (path) return listing(label!, basename(path), setting);
    return withUnbrokenFormulas(marked.parser([block]).replace(/\s*<!--.*?-->/g, ''));
  }

  const blocks = marked.lexer(markdown);
  const parts = [];
  for (const block of blocks) parts.push(await htmlOf(block));
  const first = (type: string) =>
    blocks
      .find((block) => block.type === type)!
      .raw.replace(/^#/, '')
      .trim();
  const rule = blocks.findLastIndex((block) => block.type === 'hr');
  if (rule < 0) throw new Error(`${setting.name}.md has no --- before its footer.`);
  return {
    title: first('heading'),
    description: first('paragraph'),
    body: parts.slice(0, rule).join(''),
    footer: parts.slice(rule + 1).join(''),
    pictures,
  };
}
