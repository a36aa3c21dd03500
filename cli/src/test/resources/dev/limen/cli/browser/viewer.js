// A scripted participant, who knows a trial only by the canvas's pixels, and answers with keys.
// Set viewer.decide, which gets the codes of each interval and gives a key; then call viewer.act().
const viewer = (window.viewer = {
  seen: [], // by trial and then by interval, the codes
  labels: [], // of the intervals
  verdicts: [],
  intervals: [],
  stopAt: new Set(['done', 'error']),
  act() {
    const { screen } = document.body.dataset;
    if (screen === 'stimulus') {
      const canvas = document.getElementById('stimulus');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      viewer.intervals.push(Array.from(data.filter((_, n) => n % 4 === 0)));
      viewer.labels.push(document.getElementById('interval')?.textContent ?? '');
    }
    if (viewer.stopAt.has(screen) || ['stimulus', 'fixation', 'blank', 'saving', 'waiting'].includes(screen)) return;
    if (screen === 'feedback') viewer.verdicts.push(document.querySelector('h1').textContent);
    if (screen === 'choice') viewer.seen.push(viewer.intervals.splice(0));
    const key = screen === 'choice' ? viewer.decide(viewer.seen.at(-1)) : ' ';
    setTimeout(() => dispatchEvent(new KeyboardEvent('keydown', { key })));
  },
});
new MutationObserver(viewer.act).observe(document.body, { attributeFilter: ['data-screen'] });
