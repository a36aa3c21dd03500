// @ts-check
// Plays samples as they are, at the device's rate and a constant gain.

import { sleep } from './dom.js';

/** Far enough ahead that the audio thread has the whole sound before it starts. */
const LEAD_SECONDS = 0.15;

/** A sound that has not ended this long after it should have is given up. */
const PATIENCE_MS = 3000;

/** Firefox on Linux can freeze for good when it is asked for its output's latency. */
const LATENCY_IS_SAFE = !/Linux.*Firefox/.test(navigator.userAgent);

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
   * @param {number} levelDb
   * @returns {{onset: number, durationMs: number, completed: Promise<boolean>}} the onset as performance.now() has it
   */
  play(bytes, levelDb) {
    const { context, rate } = this;
    const floats = new DataView(bytes);
    const buffer = context.createBuffer(1, bytes.byteLength / 4, rate);
    const samples = buffer.getChannelData(0);
    for (let n = 0; n < samples.length; n++) samples[n] = floats.getFloat32(4 * n, true);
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
    return { onset: performance.now() + delayMs, durationMs, completed };
  }
}
