// @ts-check
// Images whose pixels are whole numbers of the device's own.

/**
 * Device pixels along one image pixel.
 * @param {{pixelScale: number}} setup
 */
export const scaleOf = setup => setup.pixelScale || history.state?.pixelScale || Math.max(1, Math.round(devicePixelRatio));

/**
 * Keeps a scale for this tab, also after a reload. Zooming changes devicePixelRatio, and must not change the images' size.
 * @param {number} pixelScale
 */
export function keepScale(pixelScale) {
  if (!history.state?.pixelScale) history.replaceState({ pixelScale }, '');
}

/** The window's size in device pixels. */
export const windowSize = () => ({
  width: Math.floor(innerWidth * devicePixelRatio),
  height: Math.floor(innerHeight * devicePixelRatio),
});

/** @param {number} devicePixels */
export const css = devicePixels => `${devicePixels / devicePixelRatio}px`;

/**
 * Gives a canvas one pixel for each device pixel, and fills it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => number} codeAt
 */
export function paint(canvas, width, height, codeAt) {
  const image = new ImageData(width, height);
  const data = image.data.fill(255);
  for (let y = 0, n = 0; y < height; y++) {
    for (let x = 0; x < width; x++, n += 4) data[n] = data[n + 1] = data[n + 2] = codeAt(x, y);
  }
  Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: css(width), height: css(height) });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('this browser cannot draw the image');
  context.putImageData(image, 0, 0);
}

/**
 * Puts a canvas of fixed position in the middle of the window, on whole device pixels, and gives its corner in them.
 * @param {HTMLCanvasElement} canvas
 */
export function centre(canvas) {
  const { width, height } = windowSize();
  const left = Math.floor((width - canvas.width) / 2);
  const top = Math.floor((height - canvas.height) / 2);
  Object.assign(canvas.style, { left: css(left), top: css(top) });
  return { left, top };
}
