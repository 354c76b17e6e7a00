// The sound of each beat, which ZzFX makes unless a mod has a file for it, and a scene's music.

import type { Beat } from "./data";
import type { Media } from "./media";
import { preferences } from "./preferences";

/** ZzFX's parameters, in its order, with its defaults. The times are in seconds. */
const DEFAULTS = {
  ...{ volume: 1, randomness: 0, frequency: 220, attack: 0, sustain: 0, release: 0.1, shape: 0, curve: 1 },
  ...{ slide: 0, deltaSlide: 0, jump: 0, jumpTime: 0, repeatTime: 0, noise: 0, modulation: 0, crush: 0, delay: 0 },
  ...{ sustainVolume: 1, decay: 0, tremolo: 0, filter: 0 },
};
const [TRIANGLE, SAW, NOISE] = [1, 2, 4];

const SOUNDS = {
  pick: { volume: 0.6, frequency: 520, release: 0.04, shape: TRIANGLE },
  draw: { volume: 0.5, frequency: 900, attack: 0.02, release: 0.05, shape: NOISE, filter: 1400 },
  play: { volume: 0.9, frequency: 300, attack: 0.04, release: 0.11, slide: 6, noise: 9, filter: -1500 },
  discard: { volume: 0.4, frequency: 600, attack: 0.01, release: 0.06, shape: NOISE, filter: -1100 },
  burn: { volume: 0.8, frequency: 160, attack: 0.03, release: 0.3, shape: NOISE, filter: -700 },
  appear: { volume: 1.2, frequency: 90, attack: 0.04, release: 0.22, shape: SAW, slide: 0.4, filter: -350 },
  hit: { volume: 2.2, frequency: 170, sustain: 0.02, release: 0.13, slide: -2, noise: 2.5, filter: -1200 },
  hurt: { volume: 2.6, frequency: 110, sustain: 0.04, release: 0.22, shape: SAW, slide: -0.6, noise: 1, filter: -500 },
  cleared: { volume: 1.6, frequency: 260, sustain: 0.05, release: 0.4, slide: -1, noise: 1.4, filter: -900 },
  absorb: { volume: 1.1, frequency: 1150, release: 0.16, shape: TRIANGLE, modulation: 60 },
  heal: { frequency: 523, attack: 0.03, sustain: 0.1, release: 0.25, jump: 136, jumpTime: 0.08 },
  status: { volume: 0.8, frequency: 330, attack: 0.02, release: 0.16, shape: TRIANGLE, slide: 2 },
  gain: { volume: 0.6, frequency: 988, sustain: 0.04, release: 0.12, shape: TRIANGLE, jump: 330, jumpTime: 0.04 },
  spend: { volume: 0.4, frequency: 440, release: 0.06, shape: TRIANGLE, slide: -2 },
  signal: { volume: 0.8, frequency: 660, release: 0.14, shape: TRIANGLE },
  use: { volume: 0.9, frequency: 392, sustain: 0.04, release: 0.14, shape: TRIANGLE, jump: 131, jumpTime: 0.05 },
  act: { volume: 0.9, frequency: 140, attack: 0.06, release: 0.08, slide: 2, noise: 5, filter: -700 },
  turn: { volume: 0.7, frequency: 294, attack: 0.01, sustain: 0.08, release: 0.3, jump: 147, jumpTime: 0.09 },
  scene: { frequency: 196, attack: 0.05, sustain: 0.15, release: 0.6, shape: TRIANGLE, jump: 98, jumpTime: 0.16 },
  won: { frequency: 392, sustain: 0.6, release: 0.9, shape: TRIANGLE, jump: 131, jumpTime: 0.13, repeatTime: 0.39 },
  lost: { frequency: 196, sustain: 0.5, release: 0.9, shape: TRIANGLE, slide: -0.1, jump: -40, jumpTime: 0.35 },
} satisfies Record<string, Partial<typeof DEFAULTS>>;

type Sound = keyof typeof SOUNDS;

const LEAVING: Record<string, Sound> = { played: "play", cleared: "cleared", exhausted: "burn", gone: "burn" };

export function soundOf({ kind, id, to = "", face, delta = 0 }: Beat, hero: number, won: boolean): Sound {
  switch (kind) {
    case "enter":
      return face?.kind === "foe" || face?.kind === "hazard" ? "appear" : "draw";
    case "leave":
      return LEAVING[to] ?? "discard";
    case "hit":
      return id === hero ? "hurt" : "hit";
    case "resource":
      return delta > 0 ? "gain" : "spend";
    case "end":
      return won ? "won" : "lost";
    case "swap":
      return "status";
    case "note":
      return "pick";
    default:
      return kind;
  }
}

/** A definition's own sound is for what it does, and not for what is done to it. */
export function fileOf({ kind, event, look }: Beat): string | undefined {
  const isDeed = ["use", "act", "resource", "signal", "scene"].includes(kind);
  return isDeed || event === "card_played" || event === "keyword_applied" ? look?.sound : undefined;
}

const loudness = () => (preferences.state.muted ? 0 : preferences.state.volume);

/** A browser may refuse to play, for want of a click or of a codec. The game then goes on in silence. */
const inSilence = () => undefined;

const samples = new Map<Sound, number[]>();

/** The library makes its AudioContext as it loads, which browsers allow only after a click or a key. */
async function synthesize(sound: Sound, rate: number): Promise<void> {
  const { ZZFX } = await import("zzfx");
  const made = samples.get(sound) ?? ZZFX.buildSamples(...Object.values({ ...DEFAULTS, ...SOUNDS[sound] }));
  samples.set(sound, made);
  if (ZZFX.audioContext.state === "suspended") ZZFX.audioContext.resume().catch(inSilence);
  ZZFX.playSamples([made], 3 * loudness(), rate);
}

async function playFile(media: Media, path: string): Promise<void> {
  const audio = new Audio(await media.address(path));
  audio.volume = loudness();
  await audio.play();
}

export class Speaker {
  constructor(private readonly media: Media) {}

  /** `rate` raises its pitch. A mod's file is played as it is. */
  play(sound: Sound, file?: string, rate = 1): void {
    if (loudness() === 0) return;
    const made = () => synthesize(sound, rate);
    (file ? playFile(this.media, file).catch(made) : made()).catch(inSilence);
  }
}

/** Loops a mod's file until the function that it returns is called. */
export function playMusic(media: Media, path: string): () => void {
  const [audio, stop] = [new Audio(), new AbortController()];
  audio.loop = true;
  const follow = () => {
    audio.volume = loudness() / 2;
    if (stop.signal.aborted || document.hidden || loudness() === 0) audio.pause();
    else if (audio.src) audio.play().catch(inSilence);
  };
  media.address(path).then((address) => ((audio.src = address), follow()), inSilence);
  // After a reload, nothing may sound before the first click or key.
  for (const event of ["click", "keydown", "visibilitychange"]) {
    document.addEventListener(event, follow, { signal: stop.signal, capture: true });
  }
  const forget = preferences.listen(follow);
  return () => {
    stop.abort();
    forget();
    audio.pause();
  };
}
