// Runs in the page before anything else, and listens to what reaches the speakers.

export function installListener() {
  const heard = { contexts: [], sources: new Set(), started: [], decoded: 0 };
  window.heard = heard;
  const meters = [];

  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      heard.contexts.push(this);
      // A test that asks the page anything counts as an input, so the state goes by the console.
      const tell = () => console.log(`sound ${this.state}`);
      this.addEventListener("statechange", tell);
      tell();
      const tap = new ChannelSplitterNode(this, { numberOfOutputs: 2 });
      this.speakers = new GainNode(this);
      this.speakers.connect(tap);
      this.speakers.connect(super.destination);
      for (const side of [0, 1]) {
        meters[side] = new AnalyserNode(this, { fftSize: 8192, smoothingTimeConstant: 0 });
        tap.connect(meters[side], side);
      }
    }

    get destination() {
      return this.speakers;
    }

    async decodeAudioData(bytes) {
      const buffer = await super.decodeAudioData(bytes);
      if (buffer.numberOfChannels === 1) heard.decoded++; // the effects
      return buffer;
    }

    createBuffer(...shape) {
      heard.decoded++; // a track, which is then filled link by link
      return super.createBuffer(...shape);
    }
  };

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset, length) {
    heard.sources.add(this);
    heard.started.push({ offset, rate: this.playbackRate.value, loop: this.loop });
    this.addEventListener("ended", () => heard.sources.delete(this));
    start.call(this, when, offset, length);
  };

  /** The largest sample on each side, in the last sixth of a second. */
  heard.peaks = () =>
    meters.map((meter) => {
      const samples = new Float32Array(meter.fftSize);
      meter.getFloatTimeDomainData(samples);
      return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    });
  heard.peak = () => Math.max(0, ...heard.peaks());

  /** The strongest frequency above 3 kHz, in dB. */
  heard.treble = () => {
    const bins = new Float32Array(meters[0].frequencyBinCount);
    meters[0].getFloatFrequencyData(bins);
    return Math.max(...bins.subarray(512));
  };

  /** The lengths of the tracks that are sounding. */
  heard.tracks = () =>
    [...heard.sources].filter((it) => it.loop).map((it) => Math.round(it.buffer.duration));
}
