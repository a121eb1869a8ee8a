import { join } from 'node:path';
import { root } from './paths.js';

/**
 * Builds one of the targets that vite.config.js lists.
 * @param {string} mode
 * @param {import('vite').BuildEnvironmentOptions} options
 */
export async function bundle(mode, options) {
  // Vite may have been installed only a moment ago.
  const { build } = await import('vite');
  const configFile = join(root, 'vite.config.js');
  return build({ configFile, configLoader: 'native', mode, logLevel: 'warn', build: options });
}
