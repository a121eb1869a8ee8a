// Run by the build: node publish.js SOURCES TARGET. It is no part of the page's script.

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { learn, message, translator } from '../../messages/index.ts';
import { TUTORIALS } from '../../messages/sections/tutorials.ts';
import { PUZZLES } from '../../model/puzzles.ts';
import type { Puzzle } from '../../model/state.ts';
import { articleOf, escaped, type Article, type Setting } from './article.ts';

learn(TUTORIALS);

const [sources, target] = process.argv.slice(2) as [string, string];

const LINK_NAMES = { xorlife: message('tutorial.xorlife'), mines: message('tutorial.mines') };

/** English is at the top, and a translation in a folder that is named for its language. */
const foldersWith = (name: Puzzle) =>
  ['', ...readdirSync(sources).map((folder) => `${folder}/`)].filter((folder) =>
    existsSync(join(sources, folder, `${name}.md`)),
  );

const languageIn = (folder: string) => folder.slice(0, -1) || 'en';

/** The other article in this language, and this article in the others. */
function navigation(name: Puzzle, folder: string, { t, up }: Setting): string {
  const articles = PUZZLES.filter((other) => other !== name).map(
    (other) => `<a href="${other}.html">${escaped(t(LINK_NAMES[other]))}</a>`,
  );
  const translations = foldersWith(name)
    .filter((other) => other !== folder)
    .map((other) => {
      const tag = languageIn(other);
      const ownName = new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;
      return `<a href="${up}${other}${name}.html" lang="${tag}" hreflang="${tag}">${ownName}</a>`;
    });
  return [...articles, ...translations].join('');
}

function pageOf(article: Article, links: string, { t, name, up }: Setting): string {
  const [title, description] = [escaped(article.title), escaped(article.description)];
  const site = `${up}..`;
  return `<!doctype html>
<html lang="${t.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title} · Oddgrid</title>
<meta name="description" content="${description}">
<meta property="og:type" content="article">
<meta property="og:site_name" content="Oddgrid">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:image" content="${site}/screenshot.png">
<meta property="og:image:alt" content="${escaped(t('tutorial.previewAlt'))}">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="${site}/icon.svg">
<link rel="stylesheet" href="${up}tutorial.css">
<script src="${site}/oddgrid.js" data-site="${site}/index.html" defer></script>
<script src="${up}copy.js" defer></script>
</head>
<body>
<header>
<a class="home" href="${site}/index.html#${name}"><img src="${site}/icon.svg" alt="" width="26" height="26">Oddgrid</a>
<nav>${links}</nav>
</header>
<main>
${article.body}</main>
<footer>
${article.footer}</footer>
</body>
</html>
`;
}

mkdirSync(join(target, 'listings'), { recursive: true });
const listings = readdirSync(join(sources, 'listings')).filter((file) => !file.startsWith('.'));
for (const file of ['tutorial.css', 'copy.js', ...listings.map((each) => `listings/${each}`)]) {
  copyFileSync(join(sources, file), join(target, file));
}

for (const name of PUZZLES) {
  for (const folder of foldersWith(name)) {
    const setting = { t: translator(languageIn(folder)), name, sources, up: folder && '../' };
    const article = await articleOf(
      readFileSync(join(sources, folder, `${name}.md`), 'utf8'),
      setting,
    );
    const page = pageOf(article, navigation(name, folder, setting), setting);
    mkdirSync(join(target, folder), { recursive: true });
    for (const [file, text] of [...article.pictures, [`${name}.html`, page] as const]) {
      writeFileSync(join(target, folder, file), text);
    }
  }
}
