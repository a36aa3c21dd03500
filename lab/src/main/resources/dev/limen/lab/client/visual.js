// @ts-check
// Templates in noise.

import { Choices } from './choices.js';
import { Detection } from './detection.js';
import { element, grey, sleep } from './dom.js';
import { send } from './connection.js';
import { framesFor, tally } from './frames.js';
import { go } from './input.js';
import { centre, css, keepScale, paint, scaleOf } from './pixels.js';
import { measurePeriod, nextFrame } from './refresh.js';
import { pause, rename, show } from './screen.js';
import { geometry, onResize, untilSuitable } from './viewport.js';

/** @typedef {import('./types.js').Trial} Trial */

const FIXATION_MS = 500;

/** The choices would mask a stimulus that they followed at once. */
const BLANK_MS = 200;

/** Below this code, white text is easier to read than black. */
const DARK = 118;

export class VisualTask {
  /** The set of stimuli that was last announced. */
  set = -1;

  /** @param {import('./types.js').VisualSetup} setup */
  constructor(setup) {
    this.setup = setup;
    this.choices = setup.intervals > 0 ? new Detection(setup) : new Choices(setup);
    this.learning = !setup.featureKnown && setup.features.length > 1 && setup.trialsPerBlock > 1;
    document.documentElement.style.setProperty('--paper', grey(setup.background));
    document.documentElement.style.setProperty('--ink', grey(setup.background < DARK ? 255 : 0));
  }

  async admit() {
    await untilSuitable(this.setup);
  }

  /** @param {Trial} trial */
  instructions(trial) {
    const { featureKnown, features, intervals, trialsPerBlock, masked } = this.setup;
    return [
      'On each trial, look at the cross.' +
        (intervals > 0 ? '' : ' An image then appears briefly, and may be in noise.') +
        (trial.fixation ? ' Keep your eyes where the cross was until the image has gone.' : ''),
      masked ? 'A black box may cover part of the image. That is meant to happen: judge by the parts that you can see.' : '',
      ...this.choices.instructions(),
      'If you are not sure, guess. Accuracy matters, and speed does not.',
      this.learning
        ? `Trials come in blocks of ${trialsPerBlock}. One feature tells the identities apart throughout a block.` +
          ' You are not told which, but you can learn it as the block goes on.'
        : '',
      featureKnown && features.length > 1 ? 'You are told which feature tells the images apart.' : '',
      `After each answer${trial.told ? ' you see whether it was right. Then' : ','} Space or a click starts the next trial.`,
    ].filter(Boolean);
  }

  /** @param {Trial} trial */
  async prepare(trial) {
    if (this.choices instanceof Choices) await this.choices.load(trial.set);
  }

  /** @param {Trial} trial */
  load(trial) {
    return send(`stimulus/${trial.trial}`);
  }

  /**
   * @param {Trial} trial
   * @param {Trial} [previous]
   */
  announces(trial, previous) {
    return this.learning || trial.set !== this.set || trial.choices[0] !== previous?.choices[0];
  }

  /**
   * @param {import('./types.js').Notice} notice
   * @param {Trial} trial
   */
  announce(notice, trial) {
    const { featureKnown, features, identities } = this.setup;
    const words = [...notice.words];
    const changed = this.set >= 0 && trial.set !== this.set;
    this.set = trial.set;
    if (changed) words.push('The images are different from here on. Study them before you start.');
    if (!trial.told) words.push('In this session you are not told whether your answers are right.');
    if (featureKnown && features.length > 1) {
      words.push(`The feature that tells the images apart: ${features[trial.choices[0] / identities.length]}.`);
    } else if (this.learning && trial.position === 1 && trial.done > 0) {
      words.push('The relevant feature may have changed.');
    }
    if (this.learning && !changed && notice.name === 'block') return pause(notice.name, notice.title, words, 'Start');
    return this.choices.study({ ...notice, words }, trial);
  }

  /** @param {import('./types.js').Feedback} feedback */
  recap(feedback) {
    return `${this.choices.recap(feedback)}.`;
  }

  async ready() {
    while (await untilSuitable(this.setup)) await pause('fits', 'The images fit now', [], 'Start');
  }

  /**
   * @param {Trial} trial
   * @param {ArrayBuffer} stimulus
   */
  async present(trial, stimulus) {
    const { width, height, intervals, durationMs } = this.setup;
    const pixels = width * height;
    const shown = [];
    for (let n = 0; n * pixels < stimulus.byteLength; n++) {
      const codes = new Uint8Array(stimulus, n * pixels, pixels);
      const { canvas, ...display } = await this.fixate(trial, codes, intervals > 1 ? String(n + 1) : '');
      shown.push({ ...display, view: geometry(), ...(await expose(canvas, durationMs, display.frameMs)) });
      await sleep(BLANK_MS);
    }
    const { at, ...answer } = await this.choices.ask(trial.choices);
    const { offset, view, pixelScale, frameMs } = shown[shown.length - 1];
    return {
      ...answer,
      responseMs: at - offset,
      pixelScale,
      frameMs,
      durationMs: shown.reduce((sum, own) => sum + own.durationMs, 0) / shown.length,
      droppedFrames: shown.reduce((sum, own) => sum + own.droppedFrames, 0),
      hidden: shown.some(own => own.hidden),
      interrupted: shown.some(own => own.interrupted || own.view !== view),
    };
  }

  /**
   * Shows the cross, and meanwhile measures the display. A change of zoom or size starts it again.
   * @param {Trial} trial
   * @param {Uint8Array} codes
   * @param {string} label of the interval, if there are several
   */
  async fixate(trial, codes, label) {
    const { width, height } = this.setup;
    for (;;) {
      await this.ready();
      const before = geometry();
      const pixelScale = scaleOf(this.setup);
      const canvas = element('canvas', { id: 'stimulus' });
      /** @type {(x: number, y: number) => number} */
      const codeAt = (x, y) => codes[Math.floor(y / pixelScale) * width + Math.floor(x / pixelScale)];
      paint(canvas, width * pixelScale, height * pixelScale, codeAt);
      const { left, top } = centre(canvas);
      const [x, y] = trial.fixation?.map(pixel => pixel + 0.5) ?? [width / 2, height / 2];
      const cross = element('div', { id: 'cross' });
      Object.assign(cross.style, { left: css(left + x * pixelScale), top: css(top + y * pixelScale) });
      const number = element('div', { id: 'interval' }, label);
      Object.assign(number.style, { left: css(left + canvas.width / 2), top: `max(0px, ${css(top)} - 2em)` });
      show('fixation', canvas, cross, ...(label ? [number] : []));
      const frameMs = await measurePeriod(FIXATION_MS);
      if (geometry() !== before) continue;
      keepScale(pixelScale);
      return { canvas, pixelScale, frameMs };
    }
  }

  /** @param {import('./types.js').Feedback} feedback */
  async feedback(feedback) {
    this.choices.reveal(feedback);
    await go();
    show('waiting');
  }
}

/**
 * Shows the stimulus for whole frames, or until the page is hidden. Both changes are made within a frame's callback.
 * @param {HTMLCanvasElement} canvas
 * @param {number} wantedMs
 * @param {number} frameMs
 */
async function expose(canvas, wantedMs, frameMs) {
  const wanted = framesFor(wantedMs, frameMs);
  let interrupted = false;
  const before = geometry();
  const watch = onResize(() => (interrupted ||= geometry() !== before));
  const times = [];
  let time = await nextFrame();
  if (time !== undefined) rename('stimulus');
  while (time !== undefined) {
    times.push(time);
    if (tally(times, frameMs).frames >= wanted) break;
    time = await nextFrame();
  }
  canvas.remove();
  show('blank');
  watch.abort();
  const offset = time ?? performance.now();
  return {
    offset,
    durationMs: offset - (times[0] ?? offset),
    droppedFrames: times.length > 0 ? tally(times, frameMs).dropped : 0,
    hidden: time === undefined,
    interrupted,
  };
}
