export default {
  'embed.form': 'Kind of snippet',
  'embed.script': 'Script',
  'embed.iframe': 'Iframe',
  'embed.markdown': 'Markdown',
  'embed.aboutScript': 'Paste into HTML or Markdown. The figure takes your page’s width and theme.',
  'embed.aboutIframe':
    'For sites that allow no scripts. The figure fits the frame that you give it.',
  'embed.aboutMarkdown':
    'A picture that links to the live puzzle, for a README or a feed. Save the picture beside your text.',
  'embed.aboutInline':
    'A picture that links to the live puzzle. GitHub and some forums drop a picture that is inside the text.',

  'embed.figure': 'Figure',
  'embed.generation': 'Generation K',
  'embed.onlyK': 'Generation K, with only a K control',
  'embed.twoSteps': 'Diagram: two steps as one',
  'embed.classes': 'Diagram: the four classes',
  'embed.bothMaps': 'Both maps',
  'embed.mapA': 'Map A alone',
  'embed.mapB': 'Map B alone',
  'embed.mapOutput': 'The output alone',
  'embed.links': 'Diagram: links under inversion',

  'embed.edits': 'A tap edits',
  'embed.editsShown': 'The map that is shown',
  'embed.editsOutput': 'The reader’s output, as flips',
  'embed.editsA': 'Map A',
  'embed.editsB': 'Map B',
  'embed.editsNothing': 'Nothing',

  'embed.controls': 'Controls',
  'embed.readonly': 'Read-only',
  'embed.scaleBar': 'Scale bar',
  'embed.still': 'A picture for readers without scripts',
  'embed.inline': 'Put the picture inside the snippet',

  'embed.preview': 'Preview',
  'embed.snippet': 'Snippet',
  'embed.copy': 'Copy snippet',
  'embed.savePicture': 'Save picture',
  'embed.tooLong':
    'At {length} characters, this address is too long for a browser to load. Use the Script snippet, which has no such limit.',
  'embed.local':
    'This page runs on your computer. Publish the site, and take the snippet from there, before others read it.',
} as const;
