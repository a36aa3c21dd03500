// @ts-check
// Deliberate key presses and clicks: a held key is neither, nor is a double click that spans two screens.

import { element } from './dom.js';

/** When the participant last answered or went on, as performance.now() has it. */
export let actedAt = 0;

/**
 * Waits until a handler returns something.
 * @template T
 * @param {(key: string, event: KeyboardEvent) => T | undefined} onKey
 * @param {(target: Element, event: MouseEvent) => T | undefined} onClick
 * @param {AbortController} stop gives up listening
 * @returns {Promise<T>}
 */
export function listen(onKey, onClick, stop = new AbortController()) {
  return new Promise(resolve => {
    /** @param {T | undefined} result */
    const settle = result => {
      if (result === undefined) return;
      stop.abort();
      actedAt = performance.now();
      resolve(result);
    };
    /** @param {KeyboardEvent} event */
    const pressed = event => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      settle(onKey(event.key, event));
    };
    let begun = false;
    /** @param {MouseEvent} event */
    const clicked = event => {
      begun ||= event.detail <= 1;
      if (begun && event.target instanceof Element) settle(onClick(event.target, event));
    };
    addEventListener('keydown', pressed, { signal: stop.signal });
    addEventListener('click', clicked, { signal: stop.signal });
  });
}

/**
 * Waits for Space, or for a click on an area.
 * @param {Element} area
 */
export function go(area = document.documentElement) {
  return listen(
    key => key === ' ' || undefined,
    target => area.contains(target) || undefined,
  );
}

/** Keeps Space and a held Enter from pressing whichever button has the focus. */
export function guardButtons() {
  /** @param {KeyboardEvent} event */
  const guard = event => {
    if (event.key === ' ' || (event.key === 'Enter' && event.repeat)) event.preventDefault();
  };
  addEventListener('keydown', guard);
  addEventListener('keyup', guard);
}

/**
 * @param {string} label
 * @param {string} key
 */
export const button = (label, key) => element('button', { type: 'button' }, label, ' ', element('kbd', {}, key));
