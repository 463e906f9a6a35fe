// The notes of `tone`.
const VOLUME = 0.15, FADE_SECONDS = 0.008, HIGHEST_PITCH = 20_000;

let audio: AudioContext | undefined;
let playing: OscillatorNode | undefined;

export function silence(): void {
  playing?.stop();
  playing = undefined;
}

/** It fades in and out, since a note that starts at once clicks. */
export function play(pitch: number, seconds: number): void {
  audio ??= new AudioContext();
  void audio.resume();
  silence();
  const now = audio.currentTime, gain = new GainNode(audio, { gain: 0 });
  gain.gain.setTargetAtTime(VOLUME, now, FADE_SECONDS / 3);
  gain.gain.setTargetAtTime(0, now + Math.max(seconds - 2 * FADE_SECONDS, 0), FADE_SECONDS / 3);
  playing = new OscillatorNode(audio, { type: "triangle", frequency: Math.min(pitch, HIGHEST_PITCH) });
  playing.connect(gain).connect(audio.destination);
  playing.start();
  playing.stop(now + seconds);
}
