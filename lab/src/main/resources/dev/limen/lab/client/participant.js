// @ts-check
// A participant's run. The server says what comes next; a reload loses nothing.

import { Refusal, json } from './api.js';
import { AuditoryTask } from './auditory.js';
import { delayedAt, report, send, tab } from './connection.js';
import { messageOf } from './dom.js';
import { deliver, deliverHeld } from './held.js';
import { actedAt, guardButtons } from './input.js';
import { before, ending, halt, instructions, rest, sessionName } from './interludes.js';
import { pause, progress, show, tell } from './screen.js';
import { VisualTask } from './visual.js';

/** @typedef {import('./types.js').Trial} Trial */
/** @typedef {import('./types.js').View} View */

class Run {
  instructed = false;

  /**
   * The last feedback in words, for a participant who may have missed it.
   * @type {string[]}
   */
  recap = [];

  /** @type {{trial: Trial, bytes: Promise<ArrayBuffer>} | undefined} */
  fetched;

  /** @param {import('./types.js').Setup} setup */
  constructor(setup) {
    this.setup = setup;
    /** @type {import('./types.js').Task} */
    this.task = setup.kind === 'visual' ? new VisualTask(setup) : new AuditoryTask(setup);
  }

  async toTheEnd() {
    await deliverHeld();
    for (;;) {
      try {
        const view = await this.trials(json(await send('open', { tab })));
        if (view.status === 'done') return ending();
        await rest(this.setup, view);
      } catch (error) {
        await recover(error);
      }
    }
  }

  /**
   * Does trials for as long as there are any.
   * @param {View} view
   */
  async trials(view) {
    /** @type {Trial | undefined} */
    let previous;
    this.recap = [];
    while (view.status === 'trial') {
      /** @type {Trial} */
      const trial = view;
      document.body.dataset.trial = String(trial.trial);
      if (!this.instructed) {
        await this.task.admit();
        await instructions(this.setup, this.task.instructions(trial));
        this.instructed = true;
      }
      view = await this.trial(trial, previous);
      previous = trial;
    }
    return view;
  }

  /**
   * @param {Trial} trial
   * @param {Trial} [previous]
   * @returns {Promise<View>}
   */
  async trial(trial, previous) {
    const loading = this.load(trial);
    await before(this.setup, this.task, trial, previous);
    const { feedback, next } = await deliver({ tab, trial: trial.trial, ...(await this.ask(trial, loading)) });
    progress(sessionName(this.setup, trial.session), trial.done + 1, trial.total);
    this.recap = [this.task.recap(feedback)];
    if (next.status === 'trial') this.load(next);
    await this.task.feedback(feedback);
    return next;
  }

  /**
   * Fetches a stimulus once, ahead of its use. A failure comes out where it is awaited.
   * @param {Trial} trial
   * @returns {Promise<ArrayBuffer>}
   */
  load(trial) {
    if (this.fetched?.trial !== trial) {
      this.fetched = { trial, bytes: this.task.load(trial) };
      this.fetched.bytes.catch(() => {});
    }
    return this.fetched.bytes;
  }

  /**
   * Gives a trial until its stimulus has been whole. A guess at half a sound would move the track.
   * @param {Trial} trial
   * @param {Promise<ArrayBuffer>} loading
   */
  async ask(trial, loading) {
    for (;;) {
      await this.task.ready(this.recap);
      const stimulus = await loading;
      await report('start', trial);
      if (delayedAt > actedAt) {
        // After a wait for the server, the participant may be looking away.
        await pause('reconnected', 'Connected again', ['Nothing was lost.', ...this.recap], 'Start');
        await this.task.ready([]);
      }
      const answer = await this.task.present(trial, stimulus);
      if (answer) return answer;
      await report('interrupt', trial);
      await pause('interrupted', 'The sound was interrupted', ['Check your headphones. The trial then plays again.'], 'Play it');
    }
  }
}

/** @param {unknown} error */
async function recover(error) {
  const kind = error instanceof Refusal ? error.kind : '';
  if (kind === 'stale') {
    show('waiting');
  } else if (kind === 'elsewhere') {
    const words = ['The experiment has been opened in another tab or window. Go on there, or take it over here.'];
    await halt('elsewhere', 'Open elsewhere', words, 'Continue here');
  } else {
    const words = [`Please tell the experimenter: ${messageOf(error)}.`, 'Your earlier answers are saved.'];
    await halt('error', 'Something went wrong', words, 'Try again');
  }
}

guardButtons();
send('setup')
  .then(setup => new Run(json(setup)).toTheEnd())
  .catch(error => tell('error', 'Something went wrong', [`Please tell the experimenter: ${messageOf(error)}.`]));
