export default {
  'tutorial.xorlife': 'XorLife tutorial',
  'tutorial.mines': 'Mine-Sweeper II tutorial',
  'tutorial.previewAlt': 'A fractal that XorLife grew from a small seed.',
  'tutorial.copy': 'Copy',
  'tutorial.copied': 'Copied',
  'tutorial.selected': 'Selected: copy it from there',
  'tutorial.test': 'Open in Test',
} as const;
