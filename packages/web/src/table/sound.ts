let audio: AudioContext | undefined;

function tone(frequency: number, seconds: number, volume: number, delay = 0): void {
  audio ??= new AudioContext();
  void audio.resume();
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency });
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0001, start + seconds);
  oscillator.connect(gain).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** Each sound as its tones: hertz, seconds, volume and delay. */
const SOUNDS = {
  lay: [
    [1750, 0.035, 0.12],
    [240, 0.07, 0.2],
  ],
  draw: [[620, 0.04, 0.06]],
  pass: [
    [150, 0.07, 0.2],
    [140, 0.07, 0.2, 0.13],
  ],
  score: [
    [784, 0.35, 0.06, 0.08],
    [1175, 0.5, 0.05, 0.18],
  ],
} satisfies Record<string, Parameters<typeof tone>[]>;

export function sound(name: keyof typeof SOUNDS, after = 0): void {
  // Browsers refuse both sound and vibration until the page has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  setTimeout(() => {
    for (const part of SOUNDS[name] as Parameters<typeof tone>[]) tone(...part);
    if (name === 'lay') navigator.vibrate?.(8);
  }, after);
}
