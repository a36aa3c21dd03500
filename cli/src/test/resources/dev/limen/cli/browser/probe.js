// Lets a test stand in for the display and listen to the speaker, so that nothing it asserts depends on timing.
const probe = (window.probe = {
  hz: 60, // 0 for the browser's own frames
  hold: false, // keeps a stimulus on the screen
  drop: 0, // frames to drop in the next stimulus
  sounds: [],
  lights: [],
  suspend: false, // suspends the audio context as the next sound starts
  hide(hidden) {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  },
});

// Only Chromium's driver can read the console.
probe.errors = [];
for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
  addEventListener(kind, event => probe.errors.push(`${kind}: ${event.message ?? event.reason ?? event.blockedURI}`));
}

const ownFrame = window.requestAnimationFrame.bind(window);
let clock = 0;
window.requestAnimationFrame = callback => {
  if (probe.hz === 0) return ownFrame(callback);
  const exposed = document.body.dataset.screen === 'stimulus';
  const frame = () => {
    if (exposed && probe.hold) return setTimeout(frame, 5);
    clock += ((1 + (exposed ? probe.drop : 0)) * 1000) / probe.hz;
    if (exposed) probe.drop = 0;
    callback(clock);
  };
  return setTimeout(frame);
};

const { start } = AudioBufferSourceNode.prototype;
const { connect } = AudioNode.prototype;
let gain;
AudioBufferSourceNode.prototype.connect = function (node) {
  gain = node.gain?.value;
  return connect.call(this, node);
};
AudioBufferSourceNode.prototype.start = function (when) {
  // A loop is no stimulus, but the silence that keeps the output awake.
  if (this.loop) return start.call(this);
  const [samples, right] = [0, 1].map(ear => this.buffer.getChannelData(ear));
  probe.sounds.push({ samples: Array.from(samples), right: Array.from(right), at: when * this.context.sampleRate, gain });
  start.call(this, when);
  if (probe.suspend) this.context.suspend();
  probe.suspend = false;
};

new MutationObserver(changes => {
  for (const { target } of changes) if (target.matches('.light.on')) probe.lights.push(Number(target.value));
}).observe(document.body, { subtree: true, attributeFilter: ['class'] });
