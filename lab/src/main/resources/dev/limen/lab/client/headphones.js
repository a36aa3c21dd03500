// @ts-check
// The headphone check. Only the server knows which noise holds the tone, and it tells nothing until a round is over.

import { report, send } from './connection.js';
import { pause } from './screen.js';

const QUESTION = 'Which noise had a faint tone in it?';

/**
 * @param {import('./auditory.js').AuditoryTask} task
 * @param {import('./types.js').Trial} trial
 * @param {number} done how many of the day's have been answered
 */
export async function checkHeadphones(task, trial, done) {
  const { round, noiseMs } = task.setup;
  await pause('headphones', 'Headphone check', [
    'Wear your headphones on both ears. You will hear three noises, and one has a faint, steady tone hidden in it.',
    `${QUESTION} After the third, press 1, 2 or 3, or click that light. To pass, get all ${round} right.`,
  ], 'Start');
  for (;;) {
    await task.ready();
    const noises = await send(`noises/${trial.trial}?rate=${task.speaker.rate}`);
    document.body.dataset.check = String(done);
    const heading = `${QUESTION} (${(done % round) + 1} of ${round})`;
    const answer = await task.choose(heading, 3, noiseMs, () => task.speaker.play(noises, task.levels, true));
    if (!answer) {
      await pause('interrupted', 'The sound was interrupted', ['Check your headphones. The noises then play again.'], 'Play them');
      continue;
    }
    const check = await report('headphones', trial, { done, choice: answer.choice });
    done = check.done;
    if (check.passed) return pause('headphones-passed', 'Your headphones work', ['Keep them on for the experiment.']);
    const advice = 'Use headphones, not loudspeakers, and turn off mono audio, spatial audio and other sound effects.';
    if (check.over) return pause('headphones-failed', 'The check was not passed', [advice, 'The experimenter will see this. You can still go on.']);
    if (done === round) await pause('headphones-again', 'Not all of those were right', [advice, 'You have one more try.'], 'Try again');
  }
}
