import { OddgridError } from '../../engine/error.ts';
import type { Loop } from '../../figures/xorlife/loop.ts';
import { message } from '../../messages/index.ts';
import type { Content } from '../../model/set.ts';
import { kindOf, siteAddress, titleOf } from '../elements.ts';
import type { ViewSettings } from '../puzzles/page-puzzle.ts';
import { LONGEST_ADDRESS } from '../saving/entry.ts';
import type { Heights } from './heights.ts';
import type { StaticPicture } from './static-picture.ts';

export interface Embedding<State = Content> {
  state: State;
  /** The fragment that holds `state`. */
  link: string;
  view: ViewSettings;
  /** The range in `view.play`. */
  loop: Loop | undefined;
}

/** A static picture, and the heights of the live figure that takes over its box. */
export interface StandIn {
  picture: StaticPicture;
  heights: Heights;
}

/** Below this width a fitted figure stacks its parts, and needs more height. */
const NARROW = 520;

/** Also disarms what Markdown and template languages would act on inside an attribute. */
const escaped = (text: string) =>
  text.replace(/[&<>"'`{}|*[\]$\\\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Each has a value, since JSX and shortcodes need one. */
const attributesOf = (values: Record<string, string>) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join('');

const queryOf = (view: ViewSettings) =>
  Object.entries(view).reduce(
    (query, [name, value]) => `${query}&${name}${value && `=${encodeURIComponent(value)}`}`,
    '?embed',
  );

function addressOf(query: string, link: string): string {
  const { length } = `${siteAddress()}${query}#${link}`;
  if (length > LONGEST_ADDRESS) {
    throw new OddgridError('limit', message('embed.tooLong', { length }));
  }
  return `${escaped(siteAddress() + query).replaceAll('&#38;', '&amp;')}#${link}`;
}

type Style = Record<string, string>;

const inHtml = (style: Style) =>
  `"${Object.entries(style)
    .map((pair) => pair.join(':'))
    .join(';')}"`;

const inJsx = (style: Style) =>
  `{${JSON.stringify(style).replace(/-([a-z])(?=[a-z]*":)/g, (_, letter: string) => letter.toUpperCase())}}`;

/** Its box is as tall as the live figure wants to be, which then takes that box over. */
function pictureTag(standIn: StandIn | undefined, spell = inHtml): string {
  if (!standIn) return '';
  const { description, svgAddress } = standIn.picture;
  const { wide, narrow } = standIn.heights;
  const style = {
    display: 'block',
    'box-sizing': 'content-box',
    width: '100%',
    height: `${wide}px`,
    margin: '1em 0',
    // An inline style has no width query, but a padding's percentages are of the column's width.
    padding: `clamp(0px,${NARROW * 1000}px - 100000%,${(narrow - wide) / 2}px) 0`,
    'object-fit': 'scale-down',
  };
  const size = `width="100%" height="${wide}"`;
  return `<img alt="${escaped(description)}" ${size} style=${spell(style)} src="${svgAddress}" />`;
}

function scriptTag(loading: 'defer' | 'async'): string {
  const source = { src: new URL('oddgrid.js', siteAddress()).href, 'data-site': siteAddress() };
  return `<script${attributesOf(source)} ${loading}></script>`;
}

function figureTag({ state, link, view }: Embedding, content: string): string {
  const tag = `oddgrid-${kindOf(state)}`;
  return `<${tag}${attributesOf({ ...view, state: link })}>${content}</${tag}>`;
}

/** The snippets that put a live figure in the host's own page, by where they go. */
export const LIVE_SNIPPETS = {
  html: (embedding, standIn) =>
    `${scriptTag('defer')}\n${figureTag(embedding, pictureTag(standIn))}`,
  hugo: ({ state, link, view }, standIn) =>
    `{{< oddgrid${attributesOf({ puzzle: kindOf(state), ...view, state: link })} >}}` +
    `${pictureTag(standIn)}{{< /oddgrid >}}`,
  // Markdown and templates leave a raw block alone. Themes put a lightbox on any picture that is in
  // no <a>, and the default one takes its words for markup.
  hexo: (embedding, standIn) =>
    `{% raw %}<div>\n${scriptTag('defer')}\n` +
    `${figureTag(embedding, standIn ? `<a>${pictureTag(standIn)}</a>` : '')}\n</div>{% endraw %}`,
  // React runs only an async script. A tag on a line of its own stays out of a paragraph.
  mdx: (embedding, standIn) =>
    `${scriptTag('async')}\n${figureTag(embedding, `\n${standIn ? `  ${pictureTag(standIn, inJsx)}\n` : ''}`)}`,
  // Vue takes a script for its own.
  vitepress: (embedding, standIn) => figureTag(embedding, pictureTag(standIn)),
} satisfies Record<string, (embedding: Embedding, standIn?: StandIn) => string>;

/**
 * The frame is taller in a narrow column. Where the <div> is stripped it goes by the window's
 * width, and where styles are, it keeps the greater height. A lazy frame would print blank.
 */
export function iframeSnippet({ state, link, view }: Embedding, { wide, narrow }: Heights): string {
  const style = inHtml({
    display: 'block',
    'box-sizing': 'border-box',
    height: `clamp(${wide}px,${(NARROW + 2) * 1000}px - 100000cqw,${narrow}px)`,
    border: '1px solid #8884',
    'border-radius': '12px',
    'break-inside': 'avoid',
  });
  return (
    `<div style="container-type:inline-size;width:100%">` +
    `<iframe src="${addressOf(queryOf(view), link)}" title="${escaped(titleOf(state))}" ` +
    `width="100%" height="${narrow}" allow="clipboard-write" style=${style}></iframe></div>`
  );
}

/** A figure with a view of its own opens as itself. Any other opens in the full page. */
export function markdownSnippet({ link, view }: Embedding, description: string, source: string) {
  const isOwn = view.diagram ?? view.map ?? view.play ?? view.marks;
  const address = addressOf(isOwn ? queryOf(view) : '', link);
  const target = address.replaceAll('&amp;', '&').replaceAll('(', '%28').replaceAll(')', '%29');
  const words = escaped(description.replace(/\s+/g, ' ')).replaceAll('_', '&#95;');
  return `[![${words}](${source})](${target})`;
}
