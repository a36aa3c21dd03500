// @ts-check
// A photometer's readings as a figure and a file. The server makes both, by the rules that it will read the file with.

import { explain, warn } from './alerts.js';
import { json, request } from './api.js';
import { find } from './dom.js';
import { figure } from './figure.js';

/** @param {Map<number, number>} readings the luminance of each code */
export async function offerFile(readings) {
  const usable = find('usable', HTMLElement);
  const curve = find('curve', HTMLElement);
  usable.hidden = true;
  curve.replaceChildren();
  warn('unusable', '');
  warn('readings', [...readings].map(([code, luminance]) => `Code\u00a0${code}:\u00a0${luminance}`).join(' · '));
  if (readings.size === 0) return;
  try {
    const made = json(await request('gamma', Object.fromEntries(readings)));
    curve.replaceChildren(figure(made.figure));
    find('gamma-file', HTMLAnchorElement).href = `data:text/csv,${encodeURIComponent(made.csv)}`;
    usable.hidden = false;
    await curve.querySelector('img')?.decode();
  } catch (error) {
    warn('unusable', `There is no gamma file yet: ${explain(error)}. Measure keeps the readings that you have.`);
  }
  find('measured', HTMLElement).scrollIntoView({ block: 'nearest' });
}
