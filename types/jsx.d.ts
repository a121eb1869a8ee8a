// The tags in React's JSX: /// <reference types="oddgrid/jsx" />

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { MinesElement, SetElement, XorLifeElement } from 'oddgrid/elements';

/** docs/embedding.md explains each. */
interface CommonAttributes {
  state?: string;
  heading?: string;
  note?: string;
  ui?: 'all' | 'k' | 'none';
  /** The older name of `ui`. */
  controls?: string;
  marks?: string;
  readonly?: boolean | '';
  theme?: 'light' | 'dark';
  site?: string;
  layout?: 'page' | 'fill';
}

export interface XorLifeAttributes extends CommonAttributes {
  mode?: 'explore' | 'find-seed' | 'predict';
  pattern?: string;
  target?: string;
  k?: string | number | bigint;
  rule?: string;
  play?: string;
  scale?: 'bar' | 'none';
  diagram?: 'two-steps' | 'classes';
}

export interface MinesAttributes extends CommonAttributes {
  mode?: 'workbench' | 'game';
  a?: string;
  b?: string;
  answer?: 'none' | 'contest' | 'fewest';
  map?: 'a' | 'b' | 'output';
  edits?: 'a' | 'b' | 'output' | 'none';
  diagram?: 'links';
}

export type SetAttributes = Pick<CommonAttributes, 'state' | 'theme' | 'site' | 'layout'>;

type Props<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'oddgrid-xorlife': Props<XorLifeElement> & XorLifeAttributes;
      'oddgrid-mines': Props<MinesElement> & MinesAttributes;
      'oddgrid-set': Props<SetElement> & SetAttributes;
    }
  }
}
