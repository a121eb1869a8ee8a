import { message, type Message } from '../../messages/index.ts';
import { hydroPackage } from './hydro.ts';
import { kattisPackage } from './kattis.ts';
import { luoguPackage } from './luogu.ts';
import type { Material, Package } from './material.ts';
import { qduojPackage } from './qduoj.ts';

interface Judge {
  name: string | Message;
  pack(material: Material): Package;
  /** What to do with the zip. */
  use: Message;
}

export const JUDGES = {
  kattis: { name: 'Kattis, DOMjudge', pack: kattisPackage, use: message('package.kattis') },
  hydro: { name: 'Hydro', pack: hydroPackage, use: message('package.hydro') },
  qduoj: { name: message('package.qduojName'), pack: qduojPackage, use: message('package.qduoj') },
  luogu: { name: message('package.luoguName'), pack: luoguPackage, use: message('package.luogu') },
} satisfies Record<string, Judge>;

export const judgeNamed = (name: string): Judge | undefined =>
  Object.entries(JUDGES).find(([each]) => each === name)?.[1];
