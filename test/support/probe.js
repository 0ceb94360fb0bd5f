// Runs in a page before its own script, and notes what is really drawn and played. Times are performance.now().
window.probe = { frames: [], sound: [], slides: [], violations: [] };
addEventListener("securitypolicyviolation", (event) => probe.violations.push(event.violatedDirective));

{
  const [width, height] = [160, 100];
  const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      draw(time);
      const face = document.getElementById("face");
      if (!face?.width || !face.height) return;
      const frame = { at: performance.now(), mouth: 0, red: 0, white: 0 };
      const scale = Math.min(face.width / width, face.height / height); // the face is in the middle of its canvas
      const [wide, high] = [scale * width, scale * height];
      copy.drawImage(face, (face.width - wide) / 2, (face.height - high) / 2, wide, high, 0, 0, width, height);
      const { data } = copy.getImageData(0, 0, width, height);
      for (let pixel = 0; pixel < width * height; pixel++) {
        const r = data[4 * pixel], g = data[4 * pixel + 1], b = data[4 * pixel + 2]; // no arrays: it runs a million times a second
        const nearMouth = Math.abs((pixel % width) - width / 2) < 0.12 * width && pixel / width > 0.64 * height;
        frame.mouth += nearMouth && r > g + 25; // the throat and the tongue
        frame.red += r > 90 && r > 2.5 * g && r > 2 * b;
        frame.white += r > 220 && g > 220;
      }
      probe.frames.push(frame);
    });

  // A slide counts from the first frame that has it. `unixS` can be held against the robot's events.
  new MutationObserver((changes) => {
    const slides = changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node.classList?.contains("slide"));
    for (const slide of slides) {
      const laidOut = new ResizeObserver(() => {
        laidOut.disconnect();
        const media = slide.querySelector("img, video");
        const loaded = Boolean(media?.naturalWidth || media?.videoWidth);
        probe.slides.push({ id: slide.dataset.id, kind: slide.classList[1], loaded, unixS: Date.now() / 1000 });
      });
      laidOut.observe(slide); // it is called just before a frame is painted
    }
  }).observe(document, { childList: true, subtree: true });

  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) {
      const { context } = this;
      // A busy page skips timers for longer than a word lasts, so each look takes all that was played since the last.
      const [kept, block] = [32768, Math.round(context.sampleRate / 100)];
      const [tap, samples] = [new AnalyserNode(context, { fftSize: kept }), new Float32Array(kept)];
      let read = 0;
      connect.call(this, tap);
      setInterval(() => {
        const end = Math.round(context.currentTime * context.sampleRate);
        tap.getFloatTimeDomainData(samples);
        const { contextTime, performanceTime } = context.getOutputTimestamp();
        if (!performanceTime) return;
        for (read = Math.max(read, end - kept); read + block <= end; read += block) {
          const [from, middle] = [kept - (end - read), (read + block / 2) / context.sampleRate];
          const level = Math.hypot(...samples.subarray(from, from + block)) / Math.sqrt(block);
          probe.sound.push({ at: performanceTime + 1000 * (middle - contextTime), level });
        }
      }, 10);
    }
    return connect.call(this, to, ...rest);
  };
}
