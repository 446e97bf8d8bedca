// Starts sound at the first gesture. A browser refuses, with a warning, any that starts sooner.

const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

/**
 * The program opens its audio at once and never tries again, so its calls are held for it.
 * It takes hold of `AudioContext` as it is imported, so the methods are replaced, not the class.
 */
export function holdAudioUntilGesture() {
  if (!globalThis.AudioContext) return;
  const { resume } = AudioContext.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  /** @type {Set<AudioContext>} */
  const contexts = new Set();
  /** @type {(() => void)[]} */
  const held = [];
  let allowed = false;

  function allow() {
    allowed = true;
    for (const action of held.splice(0)) action();
  }

  /** @type {(context: AudioContext, action: () => void) => void} */
  const whenAllowed = (context, action) => {
    if (!contexts.has(context)) {
      contexts.add(context);
      // A browser that trusts the site needs no gesture, and a gamepad may never make one.
      context.addEventListener("statechange", () => context.state === "running" && allow());
    }
    held.push(action);
    if (allowed || context.state === "running") allow();
  };

  AudioContext.prototype.resume = function () {
    return new Promise((resolve) => whenAllowed(this, () => resolve(resume.call(this))));
  };
  AudioBufferSourceNode.prototype.start = function (...times) {
    const action = () => start.apply(this, times);
    if (this.context instanceof AudioContext) whenAllowed(this.context, action);
    else action();
  };

  // Every gesture counts, as a phone suspends audio again for a call or a locked screen.
  function onGesture() {
    if (navigator.userActivation?.isActive === false) return;
    allow();
    for (const context of contexts) {
      if (context.state !== "running" && context.state !== "closed") context.resume();
    }
  }
  for (const type of GESTURES) addEventListener(type, onGesture, { capture: true });
}
