import type { Page } from 'playwright-core';

type Recording = typeof window & { shown: Set<string> };

/**
 * Runs in the page, before its own scripts. It keeps every text that was ever shown or offered to
 * a screen reader, however briefly, in shadow roots and on canvases too.
 */
export function recordShown(): void {
  const shown = ((window as Recording).shown = new Set());
  const WORDED =
    /^(title|alt|placeholder|label|aria-(label|valuetext|.*description)|data-(drop|unready|copied|selected))$/;
  const CODE = 'script, style, noscript, textarea, [translate=no]';
  function read(node: Node) {
    if (node instanceof Text && !node.parentElement?.closest(CODE)) {
      shown.add(node.data);
    }
    for (const { name, value } of node instanceof Element ? node.attributes : []) {
      if (WORDED.test(name)) shown.add(value);
    }
  }
  const observer = new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      read(target);
      for (const added of addedNodes) {
        const walker = document.createTreeWalker(added);
        do read(walker.currentNode);
        while (walker.nextNode());
      }
    }
  });
  const ALL = { subtree: true, childList: true, characterData: true, attributes: true };
  observer.observe(document, ALL);
  Element.prototype.attachShadow = new Proxy(Reflect.get(Element.prototype, 'attachShadow'), {
    apply(attach, host, options) {
      const root = Reflect.apply(attach, host, options) as ShadowRoot;
      observer.observe(root, ALL);
      return root;
    },
  });
  const canvas = CanvasRenderingContext2D.prototype;
  canvas.fillText = new Proxy(Reflect.get(canvas, 'fillText'), {
    apply(write, context, given: [string]) {
      shown.add(given[0]);
      Reflect.apply(write, context, given);
    },
  });
}

export const shownIn = (page: Page): Promise<string[]> =>
  page.evaluate(() => [...(window as Recording).shown]);
