import { OddgridError } from '../../engine/error.ts';
import { message } from '../../messages/index.ts';
import type { PuzzleState } from '../../model/state.ts';
import { siteAddress, titleOf } from '../elements.ts';
import type { ViewSettings } from '../puzzles/page-puzzle.ts';
import { LONGEST_ADDRESS } from '../saving/entry.ts';
import type { Heights } from './heights.ts';
import type { StaticPicture } from './static-picture.ts';

export interface Embedding {
  state: PuzzleState;
  /** The fragment that holds `state`. */
  link: string;
  view: ViewSettings;
}

/** Below this width a fitted figure stacks its parts, and needs more height. */
const NARROW = 520;
/** More than this would leave a static picture lost in its box. */
const MOST_EXTRA_HEIGHT = 360;

/** Also disarms what Markdown and template languages would act on inside an attribute. */
const escaped = (text: string) =>
  text.replace(/[&<>"'`{}|*[\]$\\\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function addressOf(query: string, link: string): string {
  const { length } = `${siteAddress()}${query}#${link}`;
  if (length > LONGEST_ADDRESS) {
    throw new OddgridError('limit', message('embed.tooLong', { length }));
  }
  return `${escaped(siteAddress() + query).replaceAll('&#38;', '&amp;')}#${link}`;
}

/** Its box is as tall as the live figure wants to be, which then takes that box over. */
export function pictureTag(
  { description, svgAddress }: StaticPicture,
  { wide, narrow }: Heights,
): string {
  const extra = Math.min(Math.max(0, narrow - wide), MOST_EXTRA_HEIGHT) / 2;
  // An inline style has no width query, but a padding's percentages are of the column's width.
  const padding = `clamp(0px,${NARROW * 1000}px - 100000%,${extra}px) 0`;
  const style =
    `display:block;box-sizing:content-box;width:100%;height:${wide}px;` +
    `margin:1em 0;padding:${padding};object-fit:scale-down`;
  const size = `width="100%" height="${wide}"`;
  return `<img alt="${escaped(description)}" ${size} style="${style}" src="${svgAddress}">`;
}

export function scriptSnippet({ state, link, view }: Embedding, picture = ''): string {
  const script = new URL('oddgrid.js', siteAddress()).href;
  const tag = `oddgrid-${state.puzzle}`;
  const options = Object.entries(view).map(([name, value]) =>
    value ? ` ${name}="${value}"` : ` ${name}`,
  );
  return (
    `<script src="${escaped(script)}" data-site="${escaped(siteAddress())}" defer></script>\n` +
    `<${tag}${options.join('')} state="${link}">${picture}</${tag}>`
  );
}

export function iframeSnippet({ state, link, view }: Embedding, { wide }: Heights): string {
  const options = Object.entries(view).map(([name, value]) =>
    value ? `&${name}=${value}` : `&${name}`,
  );
  return (
    `<iframe src="${addressOf(`?embed${options.join('')}`, link)}" ` +
    `title="${escaped(titleOf(state))}" width="100%" height="${wide}" loading="lazy" ` +
    `allow="clipboard-write" style="box-sizing:border-box;border:1px solid #8884;border-radius:12px"></iframe>`
  );
}

/** A diagram or a single map opens as itself. Any other figure opens in the full page. */
export function markdownSnippet(
  { link, view }: Embedding,
  { description }: StaticPicture,
  source: string,
) {
  const part = (['diagram', 'map'] as const).find((name) => view[name]);
  const address = addressOf(part ? `?embed&${part}=${view[part]}` : '', link);
  const target = address.replaceAll('&amp;', '&').replaceAll('(', '%28').replaceAll(')', '%29');
  const words = escaped(description.replace(/\s+/g, ' ')).replaceAll('_', '&#95;');
  return `[![${words}](${source})](${target})`;
}
