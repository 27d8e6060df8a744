/** A triangle wave that dies away: hertz, seconds, volume, and seconds of delay. */
type Tone = readonly [frequency: number, seconds: number, volume: number, delay?: number];

const SOUNDS = {
  lay: [
    [1750, 0.035, 0.12],
    [240, 0.07, 0.2],
  ],
  draw: [[620, 0.04, 0.06]],
  // Two knocks on the table.
  pass: [
    [150, 0.07, 0.2],
    [140, 0.07, 0.2, 0.13],
  ],
  score: [
    [784, 0.35, 0.06, 0.08],
    [1175, 0.5, 0.05, 0.18],
  ],
  win: [
    [523, 0.4, 0.06],
    [659, 0.4, 0.06, 0.12],
    [784, 0.4, 0.06, 0.24],
    [1047, 0.9, 0.06, 0.36],
  ],
  // Among people, that the turn has come.
  turn: [[880, 0.25, 0.04]],
  // The clock is about to run out.
  hurry: [
    [1320, 0.06, 0.1],
    [1320, 0.06, 0.1, 0.16],
  ],
} satisfies Record<string, readonly Tone[]>;

let audio: AudioContext | undefined;

/**
 * iOS suspends the audio when the page is left, and lets it start or resume only during a tap. So
 * every tap asks, and the sounds that come between taps can be heard.
 */
export function wakeAudio(): void {
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

function playTone([frequency, seconds, volume, delay = 0]: Tone): void {
  // A suspended context would save its tones up, and play them all at once.
  if (audio?.state !== 'running') return;
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency });
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0001, start + seconds);
  oscillator.connect(gain).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

export function playSound(name: keyof typeof SOUNDS, afterMs: number): void {
  // Browsers refuse both sound and vibration until the page has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  wakeAudio();
  setTimeout(() => {
    for (const tone of SOUNDS[name]) playTone(tone);
    if (name === 'lay') navigator.vibrate?.(8);
  }, afterMs);
}
