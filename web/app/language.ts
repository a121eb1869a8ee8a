import { languages, learn, primaryOf, translator, type Translator } from '../messages/index.ts';
import { ELEMENTS } from '../messages/sections/elements.ts';
import { PAGE } from '../messages/sections/page.ts';
import { inStorage } from './storage.ts';

learn(ELEMENTS);
learn(PAGE);

const STORAGE_KEY = 'oddgrid-language';

/** The address decides, then an earlier choice, then the browser. An iframe keeps no choice. */
function preferred(): string | undefined {
  const options = new URLSearchParams(location.search);
  const chosen = !options.has('embed') && inStorage('localStorage', (s) => s.getItem(STORAGE_KEY));
  const offered = languages().map(primaryOf);
  const spoken = navigator.languages.find((tag) => offered.includes(primaryOf(tag)));
  return options.get('lang') || chosen || spoken;
}

/** The page's language. It changes, so keep no copy of it. */
export let t: Translator;

/** The elements follow the document's `lang`. */
function speak(tag: string | undefined): void {
  t = translator(tag);
  document.documentElement.lang = t.language;
  // The style sheet shows this while a file is dragged over the page.
  document.body.dataset.drop = t('kit.drop');
}

speak(preferred());

/** Remembers the choice in storage, or failing that in the address. */
export function chooseLanguage(tag: string): void {
  speak(tag);
  const address = new URL(location.href);
  const stored = inStorage('localStorage', (storage) => (storage.setItem(STORAGE_KEY, tag), true));
  if (stored) address.searchParams.delete('lang');
  else address.searchParams.set('lang', tag);
  if (address.href !== location.href) history.replaceState(history.state, '', address);
}

/** The English tutorials are at the top of their folder, and each translation in one of its own. */
export const tutorialAddress = (name: string): string =>
  `tutorials/${t.language === 'en' ? '' : `${primaryOf(t.language)}/`}${name}.html`;
