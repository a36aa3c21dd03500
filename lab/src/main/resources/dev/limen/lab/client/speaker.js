// @ts-check
// Plays samples as they are, at the device's rate and a constant gain.

import { sleep } from './dom.js';

/** Far enough ahead that the audio thread has the whole sound before it starts. */
const LEAD_SECONDS = 0.15;

/** A sound that has not ended this long after it should have is given up. */
const PATIENCE_MS = 3000;

/** Firefox on Linux can freeze for good when it is asked for its output's latency. */
const LATENCY_IS_SAFE = !/Linux.*Firefox/.test(navigator.userAgent);

/**
 * The levels of the ears that a study uses.
 * @param {import('./types.js').AuditorySetup['ear']} ear
 * @param {import('./types.js').Levels} levels
 * @returns {import('./types.js').Levels}
 */
export const inEar = (ear, levels) => (ear === 'both' ? levels : { [ear]: levels[ear] });

export class Speaker {
  context = new AudioContext();

  constructor() {
    // WebKit lets an idle output sleep, and then cuts off the start of the next sound.
    const silence = new AudioBufferSourceNode(this.context, { buffer: this.context.createBuffer(1, 128, this.rate), loop: true });
    silence.connect(this.context.destination);
    silence.start();
  }

  get rate() {
    return this.context.sampleRate;
  }

  /** Whether sound can be played now. */
  async wake() {
    if (this.context.state !== 'running') await Promise.race([this.context.resume().catch(() => {}), sleep(PATIENCE_MS)]);
    return this.context.state === 'running';
  }

  /**
   * @param {ArrayBuffer} bytes little-endian floats
   * @param {import('./types.js').Levels} levels
   * @param {boolean} stereo whether the bytes hold the left ear's samples and then the right's, not one sound for both
   * @returns {{onset: number, durationMs: number, completed: Promise<boolean>, stop: () => void}} the onset as performance.now() has it
   */
  play(bytes, { left = -Infinity, right = -Infinity }, stereo = false) {
    const { context, rate } = this;
    const floats = new DataView(bytes);
    const length = bytes.byteLength / (stereo ? 8 : 4);
    const buffer = context.createBuffer(2, length, rate);
    const levelDb = Math.max(left, right);
    [left, right].forEach((own, ear) => {
      const samples = buffer.getChannelData(ear);
      const share = 10 ** ((own - levelDb) / 20);
      const first = stereo ? ear * length : 0;
      for (let n = 0; n < length; n++) samples[n] = share * floats.getFloat32(4 * (first + n), true);
    });
    const source = new AudioBufferSourceNode(context, { buffer });
    const gain = new GainNode(context, { gain: 10 ** (levelDb / 20) });
    source.connect(gain).connect(context.destination);

    // A start between two samples would be interpolated.
    source.start(Math.ceil((context.currentTime + LEAD_SECONDS) * rate) / rate);
    const delayMs = 1000 * (LEAD_SECONDS + (context.baseLatency || 0) + ((LATENCY_IS_SAFE && context.outputLatency) || 0));
    const durationMs = 1000 * buffer.duration;

    const stop = new AbortController();
    const completed = new Promise(resolve => {
      const check = () => context.state === 'running' || resolve(false);
      check();
      context.addEventListener('statechange', check, { signal: stop.signal });
      source.onended = () => resolve(true);
      setTimeout(resolve, delayMs + durationMs + PATIENCE_MS, false);
    }).finally(() => {
      stop.abort();
      source.stop();
      gain.disconnect();
    });
    return { onset: performance.now() + delayMs, durationMs, completed, stop: () => source.stop() };
  }
}
