// @ts-check
// Two intervals, of which one holds the comparison.

import { report, send } from './connection.js';
import { element, sleep } from './dom.js';
import { listen } from './input.js';
import { chooseLevel } from './level.js';
import { pause, rename, show } from './screen.js';
import { Speaker } from './speaker.js';

/** @typedef {import('./types.js').Trial} Trial */

const FEEDBACK_MS = 500;

const QUESTIONS = {
  longer: 'Which sound had the longer gap between its pips?',
  higher: 'Which sound was higher in pitch?',
  lower: 'Which sound was lower in pitch?',
};

/** @param {import('./types.js').Feedback} feedback */
const verdict = ({ correct, target }) => (correct ? '✓ Correct' : `✗ Wrong: it was ${target}`);

export class AuditoryTask {
  /** @type {Speaker | undefined} */
  opened;
  levelDb = -Infinity;

  /** The day and the standard that this page last checked the level for. */
  checked = '';
  heading = element('h1');
  lights = ['1', '2'].map(value => element('button', { type: 'button', className: 'light', value }, value));
  footer = element('div', { className: 'footer' });

  /** Whether the page has been hidden since the last trial began. */
  away = false;

  /** @param {import('./types.js').AuditorySetup} setup */
  constructor(setup) {
    this.setup = setup;
    document.addEventListener('visibilitychange', () => (this.away ||= document.hidden));
  }

  /** Made on first use, since a browser allows sound only after a key or a click. */
  get speaker() {
    return (this.opened ??= new Speaker());
  }

  async admit() {}

  /** @param {Trial} trial */
  instructions(trial) {
    return [
      'Wear headphones, in a quiet room. On each trial you hear two sounds, each a pair of short pips,' +
        ' while lights 1 and 2 come on in turn.',
      `${QUESTIONS[trial.question]} After the second, press 1 or 2, or click that light. If you are not sure, guess.`,
      'You see whether you were right, and the next trial follows by itself. Space or a click starts each block.',
    ];
  }

  /** @param {Trial} trial */
  async prepare(trial) {
    const occasion = [trial.session, ...trial.standard].join();
    if (occasion === this.checked && trial.levelDb === this.levelDb) return;
    await this.wake();
    const standard = await send(`standard/${trial.trial}?rate=${this.speaker.rate}`);
    const fresh = trial.starts === 'session' || trial.starts === 'task';
    this.levelDb = await chooseLevel(this.speaker, standard, trial.levelDb, fresh);
    await report('level', trial, { levelDb: this.levelDb });
    this.checked = occasion;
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
    const question = element('p', { className: 'question' }, QUESTIONS[trial.question]);
    return pause(name, title, [...words, question, 'Answer with 1 or 2.'], 'Start');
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
    const { lights, levelDb, speaker } = this;
    this.heading.textContent = QUESTIONS[trial.question];
    this.footer.textContent = 'Listen.';
    for (const light of lights) light.className = 'light';
    show('listening', element('section', {}, this.heading, element('div', { className: 'row' }, ...lights), this.footer));
    this.away = document.hidden;

    const { onset, durationMs, completed } = speaker.play(stimulus, levelDb);
    const end = onset + durationMs;
    // Listens from the start, since the browser reports the end of a sound late.
    const stop = new AbortController();
    const answered = listen(
      // By position too, since some layouts need Shift for digits.
      (key, event) => answer(event, own => key === own.value || event.code === `Digit${own.value}`),
      (target, event) => answer(event, own => own.contains(target)),
      stop,
    );
    // Each light lasts as long as the longer sound, so that watching them tells nothing of which that is.
    const [, intervalMs, pipMs] = trial.standard;
    const lightMs = durationMs - this.setup.gapMs - intervalMs - pipMs;
    await Promise.all([flash(lights[0], onset, lightMs), flash(lights[1], end - lightMs, lightMs)]);
    if (!(await completed)) return void stop.abort();
    const hidden = this.away;

    this.footer.textContent = 'Press 1 or 2.';
    rename('choice');
    const { light, at } = await answered;
    light.blur();
    light.classList.add('picked');
    rename('saving');
    this.away = false;
    return { choice: Number(light.value), responseMs: at - end, durationMs, sampleRate: speaker.rate, levelDb, hidden };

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
