// @ts-check
// The calibration: a meter's reading of a known tone in each ear. It is kept nowhere but in this page.

import { Refusal } from './api.js';
import { report, send } from './connection.js';
import { element } from './dom.js';
import { pause, show, tell } from './screen.js';

/**
 * Gives the level, relative to full scale, at which each ear gets the study's level in dB SPL.
 * @param {import('./speaker.js').Speaker} speaker
 * @param {import('./types.js').AuditorySetup} setup
 * @param {import('./types.js').Trial} trial
 * @returns {Promise<import('./types.js').Levels>}
 */
export async function calibrate(speaker, setup, trial) {
  const tone = await send(`tone/${trial.trial}?rate=${speaker.rate}`);
  for (let fault = ''; ; ) {
    /** @type {Record<string, number>} */
    const readings = {};
    for (const ear of setup.ears) {
      readings[ear] = await measure(ear, fault);
      fault = '';
    }
    try {
      const levels = await report(`calibration?rate=${speaker.rate}`, trial, readings);
      await pause('calibrated', 'Calibrated', [
        `The standard will play at ${setup.levelDbSpl} dB SPL. From now on, leave the volume and the headphones' plug as they are.`,
        'The listener can put the headphones on.',
      ]);
      return levels;
    } catch (error) {
      if (!(error instanceof Refusal && error.kind === 'invalid')) throw error;
      fault = `This cannot be used: ${error.message}.`;
    }
  }

  /**
   * @param {string} ear
   * @param {string} fault what was wrong with the last readings
   */
  async function measure(ear, fault) {
    const play = element('button', { type: 'button', id: 'tone' }, 'Play the tone');
    const reading = element('input', { type: 'number', id: 'reading', step: 'any', required: true, disabled: true, autocomplete: 'off' });
    const form = element('form', { className: 'row' }, play, element('label', {}, 'Reading ', reading, ' dB SPL'), element('button', {}, 'Next'));
    let stop = () => {};
    play.onclick = async () => {
      if (!(await speaker.wake())) return;
      stop();
      ({ stop } = speaker.play(tone, { [ear]: setup.toneDb }));
      reading.disabled = false;
      reading.focus();
    };
    tell(`calibration-${ear}`, `For the experimenter: calibrate the ${ear} ear`, [
      ...(fault ? [element('p', { className: 'alert' }, fault)] : []),
      element('p', {}, element('strong', {}, 'Nobody should wear the headphones now.'), ` Put the ${ear} earphone on the meter's coupler.`),
      `The tone is ${trial.toneHz} Hz, ${-setup.toneDb} dB below full scale. Read it without frequency weighting (Z), and keep one volume for both ears.`,
      form,
    ]);
    await new Promise(resolve => {
      form.onsubmit = event => {
        event.preventDefault();
        if (!reading.disabled) resolve(undefined);
      };
    });
    stop();
    show('waiting');
    return reading.valueAsNumber;
  }
}
