import { select } from '../../elements/kit/ui/dom.ts';
import { isLocal } from '../dialog.ts';
import { siteAddress } from '../elements.ts';
import { t } from '../language.ts';
import shortcode from './shortcode.gohtml?raw';

/** The places where a snippet can go, each with its name and advice. */
export const FORMS = {
  html: ['embed.html', 'embed.aboutHtml'],
  hugo: ['embed.hugo', 'embed.aboutHugo'],
  hexo: ['embed.hexo', 'embed.aboutHexo'],
  mdx: ['embed.mdx', 'embed.aboutMdx'],
  vitepress: ['embed.vitepress', 'embed.aboutVitePress'],
  iframe: ['embed.iframe', 'embed.aboutIframe'],
  markdown: ['embed.markdown', 'embed.aboutMarkdown'],
} as const;

export type Form = keyof typeof FORMS;

export function formPicker<F extends Form>(forms: F[], choose: (form: F) => void) {
  const names = forms.map((form) => [form, t(FORMS[form][0])] as const);
  return select(t('embed.form'), names, choose);
}

/** The other snippets hold no address, so they work from a local site too. */
export const holdsAddress = (form: Form) => form !== 'hugo' && form !== 'vitepress';

/** A local site has no address to give, so its shortcode expects the site in static/oddgrid. */
export const shortcodeFile = (): [name: string, content: string] => [
  'oddgrid.html',
  isLocal()
    ? shortcode
    : shortcode.replace('relURL "oddgrid/"', () => JSON.stringify(new URL('.', siteAddress()))),
];
