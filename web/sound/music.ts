// Loops one track, and cross-fades to the next once that has loaded.

import index from "../../assets/audio/music.json";
import type { Files, Track } from "./format";
import { Retry } from "./retry";
import { decodeTrack } from "./track";

const TRACKS = new Map<string, Track>(Object.entries(index));

// Time constants, in seconds. The rise is quick enough to keep a track's first note.
const RISE = 0.2;
const FALL = 0.3;

interface Playing {
  name: string;
  source: AudioBufferSourceNode;
  fader: GainNode;
}

export class Music {
  private wanted: string | undefined;
  private playing: Playing | undefined;
  private faded: Promise<unknown> = Promise.resolve(); // once the last track to leave is silent
  private loading = false;
  private readonly decoded = new Map<string, AudioBuffer>();
  private readonly retry = new Retry(() => this.follow());

  constructor(
    private readonly output: AudioNode,
    private readonly files: Files,
  ) {}

  play(name: string | undefined): void {
    if (name === this.wanted) return;
    this.wanted = name;
    this.retry.reset();
    this.follow();
  }

  private follow(): void {
    const name = this.wanted;
    if (name === this.playing?.name) return;
    const track = name === undefined ? undefined : this.decoded.get(name);
    if (name === undefined || track) this.fadeOut();
    if (name === undefined) return;
    if (track) this.fadeIn(name, track);
    else if (!this.loading) void this.load(name);
  }

  private async load(name: string): Promise<void> {
    this.loading = true;
    const loaded = await this.decode(name).then(
      () => true,
      () => false,
    );
    this.loading = false;
    if (loaded || name !== this.wanted) this.follow();
    else this.retry.later();
  }

  // A decoded track is about 25 MB, so all but the one playing are let go first.
  private async decode(name: string): Promise<void> {
    const file = await this.files.fetch(`${name}.webm`);
    await this.faded;
    if (name !== this.wanted) return;
    for (const other of this.decoded.keys()) {
      if (other !== this.playing?.name) this.decoded.delete(other);
    }
    const track = TRACKS.get(name) as Track;
    this.decoded.set(name, await decodeTrack(this.output.context, file, track, this.files.decode));
  }

  private fadeIn(name: string, buffer: AudioBuffer): void {
    const { context } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    source.connect(fader).connect(this.output);
    fader.gain.setTargetAtTime(1, context.currentTime, RISE);
    source.start();
    this.playing = { name, source, fader };
  }

  private fadeOut(): void {
    if (!this.playing) return;
    const { source, fader } = this.playing;
    const now = this.output.context.currentTime;
    this.playing = undefined;
    fader.gain.setTargetAtTime(0, now, FALL);
    source.stop(now + 6 * FALL);
    const ended = new Promise((resolve) => source.addEventListener("ended", resolve));
    this.faded = ended.then(() => fader.disconnect());
  }
}
