// Starts sound at the first gesture. A browser refuses, with a warning, any that starts sooner.

const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

/** The program opens its audio at once and never tries again, so its calls are held for it. */
export function holdAudioUntilGesture() {
  if (!globalThis.AudioContext) return;
  const contexts = [];
  const held = [];
  let allowed = false;
  const whenAllowed = (action) => (allowed ? action() : held.push(action));

  globalThis.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      contexts.push(this);
    }

    resume() {
      return new Promise((resolve) => whenAllowed(() => resolve(super.resume())));
    }

    createBufferSource() {
      const source = super.createBufferSource();
      if (!allowed) {
        const start = source.start.bind(source);
        source.start = (...times) => void whenAllowed(() => start(...times));
      }
      return source;
    }
  };

  // Every gesture counts, as a phone suspends audio again for a call or a locked screen.
  function onGesture() {
    if (navigator.userActivation?.isActive === false) return;
    allowed = true;
    for (const action of held.splice(0)) action();
    for (const context of contexts) {
      if (context.state !== "running" && context.state !== "closed") context.resume();
    }
  }
  for (const type of GESTURES) addEventListener(type, onGesture, { capture: true });
}
