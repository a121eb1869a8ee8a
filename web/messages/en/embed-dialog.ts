export default {
  'embed.form': 'Where will it go?',
  'embed.html': 'HTML or MkDocs',
  'embed.hugo': 'A Hugo post',
  'embed.hexo': 'A Hexo post',
  'embed.mdx': 'Docusaurus or other MDX',
  'embed.vitepress': 'A VitePress page',
  'embed.iframe': 'A site that allows only an iframe',
  'embed.markdown': 'A README or forum: a picture',
  'embed.aboutHtml': 'Paste into HTML or Markdown. The figure takes your page’s width and theme.',
  'embed.aboutHugo': 'Once for your site, save the shortcode as layouts/shortcodes/oddgrid.html.',
  'embed.aboutHexo': 'Paste into a post. It needs no plugin and no change to the theme.',
  'embed.aboutMdx': 'Paste into the page, with a blank line before it and after it.',
  'embed.aboutVitePress':
    'Your config must load oddgrid.js, and declare the oddgrid- tags as custom elements.',
  'embed.aboutIframe': 'For sites that allow no scripts. The figure fits the frame.',
  'embed.aboutMarkdown':
    'Markdown for a picture that links to the live puzzle. Save the picture beside your text.',
  'embed.aboutInline':
    'A picture that links to the live puzzle. GitHub and some forums drop a picture that is inside the text.',

  'embed.figure': 'Figure',

  'embed.edits': 'A tap edits',
  'embed.editsShown': 'The map that is shown',
  'embed.editsOutput': 'The reader’s output, as flips',
  'embed.editsA': 'Map A',
  'embed.editsB': 'Map B',
  'embed.editsNothing': 'Nothing',

  'embed.play': 'Loop through K',
  'embed.marks': 'Ring cells: x,y label',
  'embed.controls': 'Controls',
  'embed.readonly': 'Read-only',
  'embed.scaleBar': 'Scale bar',
  'embed.still': 'A picture for readers without scripts',
  'embed.inline': 'Put the picture inside the snippet',

  'embed.preview': 'Preview',
  'embed.snippet': 'Snippet',
  'embed.copy': 'Copy snippet',
  'embed.savePicture': 'Save picture',
  'embed.saveShortcode': 'Save shortcode',
  'embed.looping': 'A loop from K = {first} to {last}.',
  'embed.tooLong':
    'At {length} characters, this address is too long for a browser to load. A snippet for HTML or a generator has no such limit.',
  'embed.local':
    'This page runs on your computer. Publish the site, and take the snippet from there, before others read it.',
} as const;
