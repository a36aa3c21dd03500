// @ts-check
// The level check. Levels are in dB relative to full scale.

import { element } from './dom.js';
import { button, listen } from './input.js';
import { show, tell } from './screen.js';
import { inEar } from './speaker.js';

const STEP_DB = 3;

/** How far the first level and the quietest lie below the loudest. */
const FIRST_DB = 45;
const RANGE_DB = 75;

/**
 * Lets the participant bring a sound up to a comfortable level, and gives that level.
 * @param {import('./speaker.js').Speaker} speaker
 * @param {import('./types.js').AuditorySetup} setup
 * @param {ArrayBuffer} standard
 * @param {number | undefined} earlier the level that was last chosen
 * @param {boolean} fresh whether the day or the task is new, so that the earlier level must be heard again
 */
export async function chooseLevel(speaker, { ear, headroomDb, loudestDb }, standard, earlier, fresh) {
  let level = Math.min(loudestDb, earlier ?? loudestDb - FIRST_DB);
  let sounding = Promise.resolve(true);
  let queued = false;
  let over = false;
  const reading = element('output', { id: 'level' });
  const accept = Object.assign(button('This level is comfortable', 'Space'), { id: 'accept' });
  // Space alone, which ends the screen before this one too, must not skip the check.
  accept.disabled = fresh || earlier === undefined;
  const label = () => (reading.textContent = `${level} dB${level === loudestDb ? ' (the loudest)' : ''}`.replace('-', '−'));

  /** Sounds never overlap, which would add their levels. */
  const play = () => {
    if (queued) return;
    queued = true;
    sounding = sounding.then(async () => {
      const awake = await speaker.wake();
      queued = false;
      return awake && !over && speaker.play(standard, inEar(ear, { left: level, right: level })).completed;
    });
  };
  /** @param {number} steps */
  const change = steps => {
    level = Math.max(loudestDb - RANGE_DB, Math.min(loudestDb, level + steps * STEP_DB));
    accept.disabled = false;
    label();
    play();
  };
  const controls = [
    { id: 'quieter', control: button('Quieter', '↓'), keys: ['ArrowDown', '-'], act: () => change(-1) },
    { id: 'again', control: button('Play', 'R'), keys: ['r', 'R'], act: () => change(0) },
    { id: 'louder', control: button('Louder', '↑'), keys: ['ArrowUp', '+'], act: () => change(1) },
  ];
  for (const { id, control } of controls) control.id = id;
  const first = 'The sound starts very quiet. Play it, and make it louder until it is clear and comfortable.';
  const again = fresh
    ? 'This is the level that you chose last time. Play it, and change it if it is not clear and comfortable.'
    : 'This is the level that you were using. Keep it, unless your headphones or your volume have changed.';
  tell('level', earlier === undefined ? 'Set the level' : 'Check the level', [
    earlier === undefined ? first : again,
    ...(headroomDb > 0 ? ['It plays twice: at its usual level, and then as loud as any trial gets. Both must be comfortable.'] : []),
    "Then leave your computer's volume as it is.",
    reading,
    element('div', { className: 'row' }, ...controls.map(({ control }) => control)),
    accept,
  ]);
  label();
  // An earlier level may be loud by now, so it plays only when asked for.
  if (earlier === undefined) play();
  await listen(
    (key, event) => {
      const control = controls.find(({ keys }) => keys.includes(key));
      if (control) event.preventDefault();
      control?.act();
      return (key === ' ' && !accept.disabled) || undefined;
    },
    target => {
      controls.find(({ control }) => control.contains(target))?.act();
      return (accept.contains(target) && !accept.disabled) || undefined;
    },
  );
  over = true;
  show('waiting');
  await sounding;
  return level;
}
