import { OddgridError } from '../../../engine/error.ts';
import { message } from '../../../messages/index.ts';

// An element's text as its author wrote it, after the host's generator and scripts have been at it.

/** What hosts add to a listing or a picture: buttons, line numbers and captions. */
const ADDED =
  'button,script,noscript,style,figcaption,[aria-hidden=true],.gutter,.ln,.lnt,.lineno,.linenos,' +
  '.line-number,[style*="user-select:none"]';
/** Renderers of mathematics take the `$` out of RLE, and change what was between. */
const MATHEMATICS =
  'math,mjx-container,script[type^=math],.math,.katex,.katex-error,.arithmatex,[class^=MathJax]';
/** Markdown makes these out of `*`, `_`, `#`, `-` and the like, which are then gone. */
const MARKDOWN = 'em,strong,del,sub,sup,h1,h2,h3,h4,h5,h6,hr,li,blockquote';
/** Stands for a picture. One in the midst of the text has taken the place of some of it. */
const PICTURE = '\ufffc';

function refuse({ localName: tag }: Element): never {
  throw new OddgridError('bad-argument', message('kit.rewritten', { tag }));
}

function textOf(node: Node, alt: string | undefined): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue!;
  if (node.nodeType !== Node.ELEMENT_NODE) return '';
  const element = node as Element;
  if (element.matches(MATHEMATICS)) {
    // KaTeX keeps the source.
    const source = element.querySelector('annotation[encoding$=x-tex]') ?? refuse(element);
    const mark = source.closest('[display=block]') ? '$$' : '$';
    return mark + source.textContent + mark;
  }
  if (element.matches('img,svg')) return PICTURE;
  // A theme may repeat a picture's words beneath it.
  if (element.matches(ADDED) || (alt && element.textContent === alt)) return '';
  if (element.matches(MARKDOWN) && !element.closest('pre')) refuse(element);
  const text = textIn(element, alt);
  // Markdown and highlighters turn line breaks into elements.
  const endsLine = element.matches('br,p') || (element.matches('div,tr') && !text.endsWith('\n'));
  return endsLine && !node.nextSibling?.nodeValue?.startsWith('\n') ? `${text}\n` : text;
}

function textIn(element: Element, alt: string | undefined): string {
  const listing = element.querySelector(element.matches('pre') ? 'code' : 'pre')?.localName;
  // Beside a listing are its toolbar and its labels.
  const isBeside = (node: Node) =>
    listing && /^(DIV|SPAN|A)$/.test(node.nodeName) && !(node as Element).querySelector(listing);
  return [...element.childNodes].map((node) => (isBeside(node) ? '' : textOf(node, alt))).join('');
}

/** Refuses a text that the host has changed beyond recovery, since it could read as another grid. */
function sourceOf(host: Element): string {
  const text = textIn(host, host.querySelector('img')?.alt);
  const pieces = text.split(PICTURE).filter((piece) => piece.trim());
  if (pieces.length > 1) refuse(host.querySelector('img,svg')!);
  return pieces[0] ?? '';
}

/** HTML takes `<tag />` for `<tag>`, and puts the rest of the parent inside it. */
export const mayBeUnclosed = (host: Element): boolean =>
  !host.nextSibling && !!host.querySelector(':scope > :not(pre,br,img,svg,picture,noscript)');

/** Whether the element's children are the rest of the article, and none of its own. */
export function holdsArticle(host: Element): boolean {
  if (host.nextSibling) return false;
  if (host.querySelector('oddgrid-xorlife,oddgrid-mines,oddgrid-set')) return true;
  const alt = host.querySelector('img')?.alt;
  const isOwn = (node: Node) =>
    node.nodeType === Node.COMMENT_NODE ||
    /^(svg|noscript|figure)$/i.test(node.nodeName) ||
    node.textContent === alt;
  const hasWords = [...host.childNodes].some((node) => !isOwn(node) && node.textContent!.trim());
  // A text may go with a link, but is no use beside a grid.
  return (
    hasWords &&
    (host.matches('[pattern],[target],[a][b],[a][map],[a][diagram]') ||
      (host.matches('[state]') && mayBeUnclosed(host)))
  );
}

/** The text that counts. Beside a `pattern` or a `target` it is only for browsers with no script. */
export const givenText = (host: Element): string =>
  host.matches('[pattern],[target]') || holdsArticle(host) ? '' : sourceOf(host);

/** The icon of a copy button is no picture, and neither is a formula. */
export const staticPictureIn = (host: Element): Element | undefined =>
  [...host.querySelectorAll('img,svg')].find(
    (each) => !host.contains(each.closest(`button,pre,${MATHEMATICS}`)),
  );
