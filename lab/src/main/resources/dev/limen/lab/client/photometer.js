// @ts-check
// Full fields of chosen codes, each with a box for the photometer's reading.

import { find, grey } from './dom.js';
import { offerFile } from './gamma-file.js';

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

/**
 * While the box is empty, these have no caret to move.
 * @type {typeof STEPS}
 */
const EMPTY_STEPS = { ...STEPS, ArrowRight: 1, ' ': 1, ArrowLeft: -1 };

export function offerFields() {
  const input = find('codes', HTMLInputElement);
  const field = find('field', HTMLDialogElement);
  const reading = find('reading', HTMLInputElement);
  /** @type {Map<number, number>} */
  const readings = new Map();
  /** @type {number[]} */
  let codes = [];
  let index = 0;

  /** @param {number} wanted */
  const show = wanted => {
    index = Math.max(0, Math.min(codes.length - 1, wanted));
    Object.assign(field.style, { background: grey(codes[index]), color: grey(codes[index] < 128 ? 160 : 0) });
    find('field-code', HTMLElement).textContent = `Code ${codes[index]} (${index + 1} of ${codes.length})`;
    reading.value = String(readings.get(codes[index]) ?? '');
    reading.setCustomValidity('');
    reading.focus();
    reading.select();
  };

  reading.addEventListener('input', () => {
    const typed = reading.value.trim().replace(',', '.');
    const valid = typed !== '' && Number.isFinite(Number(typed)) && Number(typed) >= 0;
    reading.setCustomValidity(valid || typed === '' ? '' : 'Give a number of 0 or more, such as 41.5.');
    if (valid) readings.set(codes[index], Number(typed));
    else readings.delete(codes[index]);
  });
  input.addEventListener('input', () => input.setCustomValidity(''));
  find('photometer', HTMLFormElement).addEventListener('submit', event => {
    event.preventDefault();
    const words = input.value.split(/[\s,]+/).filter(Boolean);
    const valid = words.length > 0 && words.every(word => /^\d+$/.test(word) && Number(word) <= 255);
    input.setCustomValidity(valid ? '' : 'Give whole numbers from 0 to 255.');
    if (!input.reportValidity()) return;
    codes = [...new Set(words.map(Number))];
    field.showModal();
    show(0);
  });
  find('field-form', HTMLFormElement).addEventListener('submit', event => {
    event.preventDefault();
    if (index === codes.length - 1) field.close();
    else show(index + 1);
  });
  find('field-end', HTMLButtonElement).addEventListener('click', () => field.close());
  field.addEventListener('close', () => offerFile(new Map([...readings].filter(([code]) => codes.includes(code)))));
  reading.addEventListener('keydown', event => {
    const step = (reading.value ? STEPS : EMPTY_STEPS)[event.key];
    if (!step) return;
    event.preventDefault();
    if (reading.reportValidity()) show(index + step);
  });
}
