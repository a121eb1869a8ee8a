import type { PuzzleState } from '../links/state.ts';
import { siteAddress, titleOf } from './puzzles.ts';

export interface Embedding {
  state: PuzzleState;
  /** The fragment that holds `state`. */
  link: string;
  controls: boolean;
  readonly: boolean;
}

/** Also disarms what Markdown and template languages would act on inside an attribute. */
const escaped = (text: string) =>
  text.replace(/[&<>"'`{}|*\\\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function scriptSnippet({ state, link, controls, readonly }: Embedding): string {
  const script = new URL('oddgrid.js', siteAddress()).href;
  const tag = `oddgrid-${state.puzzle}`;
  const options = `${controls ? '' : ' controls="none"'}${readonly ? ' readonly' : ''}`;
  return (
    `<script src="${escaped(script)}" data-site="${escaped(siteAddress())}" defer></script>\n` +
    `<${tag}${options} state="${link}"></${tag}>`
  );
}

export function iframeSnippet({ state, link, controls, readonly }: Embedding, height: number) {
  const options = `${controls ? '' : '&amp;controls=none'}${readonly ? '&amp;readonly' : ''}`;
  return (
    `<iframe src="${escaped(siteAddress())}?embed${options}#${link}" ` +
    `title="${escaped(titleOf(state))}" width="100%" height="${height}" loading="lazy" ` +
    `allow="clipboard-write" style="border:1px solid #8884;border-radius:12px"></iframe>`
  );
}
