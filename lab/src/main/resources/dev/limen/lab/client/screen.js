// @ts-check
// The participant's page shows one named screen at a time.

import { element, find } from './dom.js';
import { button, listen } from './input.js';

const main = find('screen', HTMLElement);
const more = find('more', HTMLElement);

/** Scrolling by a page keeps the rest of the window's height in sight. */
const PAGE = 0.8;

/** Less than the margin under a screen's last line, in CSS pixels. */
const SLACK = 4;

let fit = () => {};

/** Shows a sign while part of the screen is out of sight, and gives whether any is below. */
function signMore() {
  const below = main.scrollHeight - main.clientHeight - main.scrollTop > SLACK;
  more.hidden = !below && main.scrollWidth - main.clientWidth - main.scrollLeft <= SLACK;
  more.textContent = below ? 'More below ↓' : 'More to the right →';
  return below;
}

function scrollOn() {
  main.scrollBy(signMore() ? { top: PAGE * main.clientHeight } : { left: PAGE * main.clientWidth });
}

main.addEventListener('scroll', signMore);
more.addEventListener('click', event => {
  event.stopPropagation();
  scrollOn();
});
new ResizeObserver(() => keepFitted(fit)).observe(main, { box: 'border-box' });

export const screenHeight = () => main.clientHeight;

/**
 * Lays out the present screen now, and again whenever its room changes.
 * @param {() => void} layOut
 */
export function keepFitted(layOut) {
  fit = layOut;
  fit();
  signMore();
}

/**
 * @param {string} name
 * @param {...Node} content
 */
export function show(name, ...content) {
  main.replaceChildren(...content);
  main.scrollTo(0, 0);
  // The arrow and page keys scroll whatever has the focus.
  main.focus({ preventScroll: true });
  rename(name);
  keepFitted(() => {});
}

/** @param {string} name */
export function rename(name) {
  document.body.dataset.screen = name;
}

/** @param {(Node | string)[]} content each string is a paragraph */
export const paragraphs = content => content.map(part => (typeof part === 'string' ? element('p', {}, part) : part));

/**
 * @param {string} name
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function tell(name, title, content) {
  show(name, element('section', {}, element('h1', {}, title), ...paragraphs(content)));
}

/**
 * Tells something, and waits for Space or a click. Space first scrolls through a long screen, on which the only click
 * that counts is on the button.
 * @param {string} name
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export async function pause(name, title, content, label = 'Continue') {
  const onward = button(label, 'Space');
  tell(name, title, [...content, onward]);
  await listen(
    key => {
      if (key === ' ' && !signMore()) return true;
      if (key === ' ') scrollOn();
    },
    target => onward.contains(target) || !(main.scrollHeight > main.clientHeight || target.closest('a')) || undefined,
  );
  show('waiting');
}

/**
 * @param {string} label
 * @param {number} done
 * @param {number} total
 */
export function progress(label, done, total) {
  find('progress', HTMLElement).hidden = false;
  find('progress-label', HTMLElement).textContent = `${label}: ${done} of ${total} trials done`;
  Object.assign(find('progress-bar', HTMLProgressElement), { max: total, value: done });
}

export function hideProgress() {
  find('progress', HTMLElement).hidden = true;
}
