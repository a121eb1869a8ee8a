export default {
  'export.picture': '{format} picture',
  'export.animation': 'GIF animation',
  'export.range': 'Loop through K',
  'export.size': 'Longer side in pixels',
  'export.theme': 'Colours',
  'export.light': 'Light',
  'export.dark': 'Dark',
  'export.readsBack': 'Paste or drop it here again for the same picture: it keeps the rule and K.',
  'export.pictureOnly': 'A picture only: it can’t be opened here again.',
  'export.maps': 'Which maps',
  'export.bothMaps': 'Both maps',
  'export.mapA': 'Map A',
  'export.mapB': 'Map B',
  'export.noCanvas':
    'The browser could not make a picture this large. Choose SVG, or a smaller size.',
} as const;
