// The WebSocket to the box. It answers pings, and comes back by itself after any break.

// After this much silence the box is asked for an echo, and after PATIENCE_MS it counts as lost.
const QUIET_MS = 700;
const PATIENCE_MS = 2500;
// A new connection takes several round trips, so it is given longer.
const DIALLING_MS = 5000;
const RETRY_MS = 500;

export class Line {
  /** @param {string} path such as "/token/ws" */
  constructor(path) {
    this.address = `${location.origin.replace(/^http/, "ws")}${path}`;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {[string, (message: any) => void][]} */
    this.listeners = [];
    this.timers = [0];
    // The box's clock, less this page's.
    this.aheadMs = 0;
    // A locked phone stops its scripts, and often its clock. It would wake up showing an old word.
    document.addEventListener("visibilitychange", () => this.redial(0));
    window.addEventListener("online", () => this.redial(0));
    window.addEventListener("offline", () => this.redial(RETRY_MS));
    this.redial(0);
  }

  /**
   * Hears each message that has this key. "open" and "cut" tell of the line itself.
   * @param {string} key
   * @param {(message: any) => void} hear
   */
  on(key, hear) {
    this.listeners.push([key, hear]);
  }

  get isOpen() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** The time on the box's clock, to within a message's journey. */
  boxMs() {
    return performance.now() + this.aheadMs;
  }

  /**
   * Nothing is kept for later: a press that is sent late would be judged in another race.
   * @param {object} message
   */
  send(message) {
    if (this.isOpen) this.socket?.send(JSON.stringify(message));
  }

  /** @param {number} afterMs */
  redial(afterMs) {
    const old = this.socket;
    if (old) {
      this.socket = old.onopen = old.onmessage = old.onclose = null;
      old.close();
      this.tell({ cut: true });
    }
    this.schedule([afterMs, () => this.dial()]);
  }

  dial() {
    if (document.hidden) return;
    this.socket = new WebSocket(this.address);
    this.socket.onopen = () => {
      this.send({ echo: 0 });
      this.watch();
      this.tell({ open: true });
    };
    this.socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if ("ping" in message) this.send({ pong: message.ping, at_ms: performance.now() });
      if ("echo" in message) this.aheadMs = message.echo - performance.now();
      this.watch();
      this.tell(message);
    };
    this.socket.onclose = () => this.redial(RETRY_MS);
    this.schedule([DIALLING_MS, () => this.redial(0)]);
  }

  // A browser can take minutes to notice that Wi-Fi has gone.
  watch() {
    this.schedule([QUIET_MS, () => this.send({ echo: 0 })], [PATIENCE_MS, () => this.redial(0)]);
  }

  /** @param {[number, () => void][]} steps in place of those that were waiting */
  schedule(...steps) {
    for (const timer of this.timers) clearTimeout(timer);
    this.timers = steps.map(([afterMs, step]) => setTimeout(step, afterMs));
  }

  /** @param {object} message */
  tell(message) {
    for (const [key, hear] of this.listeners) if (key in message) hear(message);
  }
}
