// @ts-check
// A figure that the server has drawn.

import { element } from './dom.js';

/** @param {{title: string, caption: string, svg: string}} drawing */
export function figure({ title, caption, svg }) {
  const image = element('img', { src: `data:image/svg+xml;base64,${svg}`, alt: title });
  return element('figure', {}, image, element('figcaption', {}, element('strong', {}, title), element('br'), caption));
}
