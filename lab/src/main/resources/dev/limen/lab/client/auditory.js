// @ts-check
// Two or three intervals, of which one holds the comparison.

import { calibrate } from './calibration.js';
import { report, send } from './connection.js';
import { element, sleep } from './dom.js';
import { checkHeadphones } from './headphones.js';
import { listen } from './input.js';
import { chooseLevel } from './level.js';
import { pause, rename, show } from './screen.js';
import { Speaker, inEar } from './speaker.js';

/** @typedef {import('./types.js').Trial} Trial */

const FEEDBACK_MS = 500;

/** @param {number} count */
const keys = count => (count === 2 ? '1 or 2' : '1, 2 or 3');

/** @param {import('./types.js').Feedback} feedback */
const verdict = ({ correct, target }) => (correct ? '✓ Correct' : `✗ Wrong: it was ${target}`);

export class AuditoryTask {
  /** @type {Speaker | undefined} */
  opened;

  /** @type {import('./types.js').Levels} */
  levels = {};

  /** @type {Trial | undefined} the one that was last prepared */
  trial;

  /** The day and the sound that this page last set the level for. */
  checked = '';

  /** @type {HTMLButtonElement[]} */
  lights = [];
  footer = element('div', { className: 'footer' });

  /** Whether the page has been hidden since the last trial began. */
  away = false;

  /** @param {import('./types.js').AuditorySetup} setup */
  constructor(setup) {
    this.setup = setup;
    document.addEventListener('visibilitychange', () => (this.away ||= document.hidden));
    // Another output needs its own calibration.
    if (setup.levelDbSpl !== undefined) navigator.mediaDevices?.addEventListener('devicechange', () => (this.checked = ''));
  }

  /** Made on first use, since a browser allows sound only after a key or a click. */
  get speaker() {
    return (this.opened ??= new Speaker());
  }

  async admit() {}

  /** @param {Trial} trial */
  instructions(trial) {
    const { ear, intervals } = this.setup;
    return [
      `Wear headphones, in a quiet room.${ear === 'both' ? '' : ` The sounds come to your ${ear} ear only.`}`,
      `${trial.sounds} A numbered light comes on with each sound.`,
      `${trial.question} After the last, press ${keys(intervals)}, or click that light. If you are not sure, guess.`,
      'You see whether you were right, and the next trial follows by itself. Space or a click starts each block.',
    ];
  }

  /** @param {Trial} trial */
  async prepare(trial) {
    this.trial = trial;
    await (this.setup.levelDbSpl === undefined ? this.keepComfortable(trial) : this.keepCalibrated(trial));
    if (trial.headphones !== undefined) await checkHeadphones(this, trial, trial.headphones);
  }

  /** @param {Trial} trial */
  async keepComfortable(trial) {
    const occasion = [trial.session, trial.standard].join();
    if (occasion === this.checked && trial.levelDb === this.levels.left) return;
    await this.wake();
    const standard = await send(`standard/${trial.trial}?rate=${this.speaker.rate}`);
    const fresh = trial.starts === 'session' || trial.starts === 'task';
    const levelDb = await chooseLevel(this.speaker, this.setup, standard, trial.levelDb, fresh);
    await report('level', trial, { levelDb });
    this.levels = { left: levelDb, right: levelDb };
    this.checked = occasion;
  }

  /** @param {Trial} trial */
  async keepCalibrated(trial) {
    const occasion = [trial.session, trial.toneHz].join();
    // A change of device while it is measured undoes the mark, and so starts it again.
    while (this.checked !== occasion) {
      await this.wake();
      this.checked = 'measuring';
      this.levels = await calibrate(this.speaker, this.setup, trial);
      if (this.checked) this.checked = occasion;
    }
  }

  /** @param {Trial} trial */
  load(trial) {
    return send(`stimulus/${trial.trial}?rate=${this.speaker.rate}`);
  }

  announces() {
    return true;
  }

  /**
   * @param {import('./types.js').Notice} notice
   * @param {Trial} trial
   */
  announce({ name, title, words }, trial) {
    const question = element('p', { className: 'question' }, trial.question);
    const sounds = trial.starts === 'task' || trial.starts === 'session' ? [trial.sounds] : [];
    return pause(name, title, [...words, ...sounds, question, `Answer with ${keys(this.setup.intervals)}.`], 'Start');
  }

  /** @param {import('./types.js').Feedback} feedback */
  recap(feedback) {
    return `Your last answer was ${feedback.choice}. ${verdict(feedback)}.`;
  }

  /** @param {string[]} recap */
  async ready(recap = []) {
    const unattended = this.away && document.body.dataset.screen === 'feedback';
    if (unattended || document.hidden) await pause('paused', 'Paused', ['The trials stop while this page is out of sight.', ...recap]);
    await this.wake();
    if (this.trial && this.setup.levelDbSpl !== undefined) await this.keepCalibrated(this.trial);
  }

  async wake() {
    while (!(await this.speaker.wake())) {
      await pause('no-sound', 'The browser is not playing sound', ['Check that your headphones are connected.'], 'Try again');
    }
  }

  /**
   * @param {Trial} trial
   * @param {ArrayBuffer} stimulus
   */
  async present(trial, stimulus) {
    const { speaker, setup } = this;
    const levels = inEar(setup.ear, this.levels);
    const answer = await this.choose(trial.question, setup.intervals, trial.lightMs, () => speaker.play(stimulus, levels));
    return answer && { ...answer, sampleRate: speaker.rate, levelDb: Math.max(...Object.values(levels)) };
  }

  /**
   * Plays some intervals, and waits for a choice among them. Gives none if the sound broke off.
   * @param {string} question
   * @param {number} count
   * @param {number} lightMs
   * @param {() => ReturnType<Speaker['play']>} play
   */
  async choose(question, count, lightMs, play) {
    const lights = ['1', '2', '3'].slice(0, count).map(value => element('button', { type: 'button', className: 'light', value }, value));
    this.lights = lights;
    this.footer.textContent = 'Listen.';
    show('listening', element('section', {}, element('h1', {}, question), element('div', { className: 'row' }, ...lights), this.footer));
    this.away = document.hidden;

    const { onset, durationMs, completed } = play();
    const end = onset + durationMs;
    // Listens from the start, since the browser reports the end of a sound late.
    const stop = new AbortController();
    const answered = listen(
      // By position too, since some layouts need Shift for digits.
      (key, event) => answer(event, own => key === own.value || event.code === `Digit${own.value}`),
      (target, event) => answer(event, own => own.contains(target)),
      stop,
    );
    // The lights are evenly spaced, and last as long as the longest sound, so that watching them tells nothing.
    await Promise.all(lights.map((light, n) => flash(light, onset + (n * (durationMs - lightMs)) / (count - 1), lightMs)));
    if (!(await completed)) return void stop.abort();
    const hidden = this.away;

    this.footer.textContent = `Press ${keys(count)}.`;
    rename('choice');
    const { light, at } = await answered;
    light.blur();
    light.classList.add('picked');
    rename('saving');
    this.away = false;
    return { choice: Number(light.value), responseMs: at - end, durationMs, hidden };

    /**
     * @param {Event} event
     * @param {(light: HTMLButtonElement) => boolean} isMeant
     */
    function answer(event, isMeant) {
      const light = event.timeStamp < end ? undefined : lights.find(isMeant);
      return light && { light, at: event.timeStamp };
    }
  }

  /** @param {import('./types.js').Feedback} feedback */
  async feedback(feedback) {
    this.lights[Number(feedback.target) - 1].classList.add('right');
    this.footer.replaceChildren(element('strong', {}, verdict(feedback)));
    rename('feedback');
    await sleep(FEEDBACK_MS);
  }
}

/**
 * @param {HTMLElement} light
 * @param {number} from
 * @param {number} ms
 */
async function flash(light, from, ms) {
  await sleep(from - performance.now());
  light.classList.add('on');
  await sleep(from + ms - performance.now());
  light.classList.remove('on');
}
