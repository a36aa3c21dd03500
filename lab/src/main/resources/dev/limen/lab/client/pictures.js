// @ts-check
// Templates without noise, as the server draws them.

import { send } from './connection.js';
import { element } from './dom.js';
import { css, scaleOf } from './pixels.js';

/** More exemplars than these would not be studied. */
const MOST_EXEMPLARS = 16;

/**
 * Fetched like any other request, so that a lost connection leaves no broken image.
 * @param {number} set
 * @param {number} choice
 */
export async function picture(set, choice, exemplar = 0) {
  const png = new Uint8Array(await send(`template/${set}/${choice}/${exemplar}`));
  const base64 = btoa(Array.from(png, byte => String.fromCharCode(byte)).join(''));
  const image = element('img', { alt: '', draggable: false });
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error('an image cannot be read'));
    image.src = `data:image/png;base64,${base64}`;
  });
  return image;
}

/**
 * A choice's exemplars in the trial's set, at their real size.
 * @param {import('./types.js').VisualSetup} setup
 * @param {import('./types.js').Trial} trial
 * @param {number} choice
 */
export async function gallery(setup, trial, choice) {
  const count = trial.exemplars[choice % trial.exemplars.length];
  const length = Math.min(count, MOST_EXEMPLARS);
  const images = await Promise.all(Array.from({ length }, (_, n) => picture(trial.set, choice, n)));
  for (const image of images) image.style.width = css(setup.width * scaleOf(setup));
  return element('div', { className: 'row gallery' }, ...images, count > length ? `and ${count - length} more` : '');
}
