// @ts-check
// Whether the window can show a stimulus whole, and pixel for pixel.

import { element } from './dom.js';
import { scaleOf, windowSize } from './pixels.js';
import { tell } from './screen.js';

/** @typedef {import('./types.js').VisualSetup} VisualSetup */

/** Allows for the rounding of a border's width. The smallest step of any browser's zoom is 10%. */
const RATIO_TOLERANCE = 0.04;
const PINCH_TOLERANCE = 0.001;
const RESET_ZOOM = 'press Ctrl and 0 (⌘ and 0 on a Mac)';

const hairline = document.body.appendChild(element('div', { id: 'hairline' }));
const pinch = () => visualViewport?.scale ?? 1;

/** Device pixels to a CSS pixel. Safari leaves its zoom out of devicePixelRatio, but its thinnest border is one device pixel. */
function drawnRatio() {
  const ratio = 1 / parseFloat(getComputedStyle(hairline).borderTopWidth);
  // Other browsers draw at 1 while they only emulate a device.
  return ratio === 1 && !navigator.vendor.startsWith('Apple') ? devicePixelRatio : ratio;
}

/** Changes whenever a stimulus would have to be drawn again. */
export const geometry = () => [innerWidth, innerHeight, devicePixelRatio, drawnRatio(), pinch()].join();

/**
 * Calls back on each change of size or zoom, until the result is aborted.
 * @param {() => void} changed
 */
export function onResize(changed) {
  const stop = new AbortController();
  for (const source of [window, visualViewport]) source?.addEventListener('resize', changed, { signal: stop.signal });
  return stop;
}

/**
 * Says what is wrong for as long as anything is, and then gives whether anything was.
 * @param {VisualSetup} setup
 */
export async function untilSuitable(setup) {
  for (let held = false; ; held = true) {
    const fault = zoomed() ?? tooSmall(setup);
    if (!fault) return held;
    tell(...fault);
    await new Promise(resolve => {
      const watch = onResize(() => resolve(watch.abort()));
    });
  }
}

/** @returns {Parameters<typeof tell> | undefined} */
function zoomed() {
  const pinched = Math.abs(pinch() - 1) > PINCH_TOLERANCE;
  if (!pinched && Math.abs(drawnRatio() / devicePixelRatio - 1) < RATIO_TOLERANCE) return undefined;
  const remedy = pinched ? 'Pinch with two fingers to zoom right out. If this message stays, set' : 'Set';
  const words = `${remedy} the page's zoom to 100% in the browser's menu, or ${RESET_ZOOM}.`;
  return ['zoomed', 'The page is zoomed', ['That would blur the images.', words]];
}

/**
 * @param {VisualSetup} setup
 * @returns {Parameters<typeof tell> | undefined}
 */
function tooSmall(setup) {
  const [across, down] = [setup.width * scaleOf(setup), setup.height * scaleOf(setup)];
  /** @type {(width: number, height: number) => boolean} */
  const fitsIn = (width, height) => across <= width && down <= height;
  const { width, height } = windowSize();
  if (fitsIn(width, height)) return undefined;
  const [screenWidth, screenHeight] = [screen.width * devicePixelRatio, screen.height * devicePixelRatio];
  const touch = matchMedia('(pointer: coarse)').matches;
  const advice = [
    touch && fitsIn(height, width) && 'Turn your device on its side, or back upright.',
    !touch && fitsIn(screenWidth, screenHeight) && 'Make the window larger, or use the full screen.',
    !touch && `If the page is zoomed in, ${RESET_ZOOM}.`,
  ].filter(Boolean);
  const elsewhere = `${advice.length > 0 ? 'Otherwise, open' : 'Open'} your link on a device with a larger screen.`;
  const needs = `The images need ${across} × ${down} pixels, and the window has ${width} × ${height}.`;
  return ['too-small', 'The images do not fit', [needs, [...advice, elsewhere].join(' ')]];
}
