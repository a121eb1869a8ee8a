import type { Store } from '../../elements/kit/element/store.ts';
import { box, button, choices, fill, h } from '../../elements/kit/ui/dom.ts';
import { download } from '../../elements/kit/ui/transfer.ts';
import { decodeLink, encodeLink } from '../../links/index.ts';
import type { PuzzleState } from '../../model/state.ts';
import { copyBox, localWarning, showDialog } from '../dialog.ts';
import { elementFor, siteAddress } from '../elements.ts';
import { t } from '../language.ts';
import { spoilerWarning } from '../spoiler.ts';
import { heightsOf } from './heights.ts';
import { embedOptions, type Form } from './options.ts';
import { iframeSnippet, markdownSnippet, pictureTag, scriptSnippet } from './snippets.ts';
import { staticPictureOf } from './static-picture.ts';

const FORMS = {
  script: ['embed.script', 'embed.aboutScript'],
  iframe: ['embed.iframe', 'embed.aboutIframe'],
  markdown: ['embed.markdown', 'embed.aboutMarkdown'],
} as const;

/** Ends with a link's last characters, its checksum, so that two figures' files differ. */
const fileNameOf = (parts: (string | undefined)[], link: string) =>
  `${[...parts, link.slice(-6)].filter(Boolean).join('-')}.svg`;

export function embedDialog(store: Store<PuzzleState>): void {
  const life = new AbortController();
  const options = embedOptions(store.state);
  const snippet = copyBox(t('embed.snippet'), t('embed.copy'), 6);
  const advice = h('p', { class: 'muted small' });
  const preview = h('section', { class: 'preview', 'aria-label': t('embed.preview') });
  let file: [name: string, svg: string];
  const save = button(t('embed.savePicture'), () => download(...file), {
    icon: 'download',
  });
  let form: Form = 'script';
  let writing: AbortController | undefined;
  const forms = choices(
    t('embed.form'),
    Object.entries(FORMS).map(([each, [name]]) => [each as Form, t(name)] as const),
    (chosen) => {
      form = chosen;
      show();
    },
  );

  /** The preview and the picture are made from the snippet's own link, as readers will get it. */
  async function write(
    { view, holdsPicture }: ReturnType<typeof options.read>,
    signal: AbortSignal,
  ) {
    const link = await encodeLink(store.state);
    const state = await decodeLink(link);
    const embedding = { state, link, view };
    signal.throwIfAborted();
    if (form === 'markdown') {
      const still = await staticPictureOf(state, view, signal);
      signal.throwIfAborted();
      const name = fileNameOf([state.puzzle, view.diagram, view.map], link);
      file = [name, still.svg];
      fill(preview, h('img', { src: still.svgAddress, alt: still.description }));
      return markdownSnippet(embedding, still, holdsPicture ? still.pngAddress() : name);
    }
    const figure = elementFor(state.puzzle, { state: link, site: siteAddress(), ...view });
    fill(preview, figure);
    if (form === 'iframe') return iframeSnippet(embedding, await heightsOf(figure));
    if (!holdsPicture) return scriptSnippet(embedding);
    const still = await staticPictureOf(state, view, signal);
    return scriptSnippet(embedding, pictureTag(still, await heightsOf(figure)));
  }

  function show(): void {
    writing?.abort();
    const { signal } = (writing = new AbortController());
    const chosen = options.read(form);
    const inline = form === 'markdown' && chosen.holdsPicture;
    forms.show(form);
    advice.textContent = t(inline ? 'embed.aboutInline' : FORMS[form][1]);
    save.hidden = true;
    snippet.text.value = '';
    fill(snippet.status);
    const text = write(chosen, signal).catch((error: unknown) => error as Error);
    snippet.update(async () => {
      const written = await text;
      if (signal.aborted) return '';
      snippet.button.hidden = snippet.text.hidden = typeof written !== 'string';
      if (typeof written !== 'string') throw written;
      save.hidden = form !== 'markdown' || inline;
      return written;
    });
  }

  options.element.onchange = show;
  const dialog = showDialog(
    'embed',
    t('page.embed'),
    spoilerWarning(store, life.signal, show),
    box(
      'beside',
      box(
        'stack',
        forms.element,
        advice,
        options.element,
        snippet.text,
        localWarning(t('embed.local')),
        box('row', snippet.button, save, snippet.status),
      ),
      preview,
    ),
  );
  dialog.addEventListener('close', () => {
    life.abort();
    writing?.abort();
  });
  show();
}
