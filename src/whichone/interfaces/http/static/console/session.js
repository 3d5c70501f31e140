// One dialog, which the server holds: the page shows it, and can take it up again from its id. Requests take turns.
// Events: opened (with the turns so far), heard, replied and unsent (each with a turn), notice, doubt, captions,
// worlds, world, motion, selected, places, draft, stopping and time.

import { Refusal, call, newKey } from "../api.js";
import { Scene } from "../map/scene.js";
import { toast } from "../toast.js";
import { Doubt } from "./doubt.js";
import { Player } from "./player.js";

const WATCH_MILLISECONDS = 1500;
const WATCH_PATIENCE_SECONDS = 4;

export class Session {
  scene = new Scene();
  doubt = new Doubt();
  player = new Player(this);
  /** The server's worlds, and the one that this dialog is in. */
  worlds = [];
  world = null;
  hasOwnWorld = false;
  /** The time on the dialog's simulated clock. */
  now = "";
  #path = null;
  #events = new EventTarget();
  #queue = Promise.resolve();
  #stops = 0;
  #unanswered = 0;
  /** The request and the key of a turn that the server may or may not have taken. */
  #lost = null;

  /** Whether the user has said something that the robot has yet to answer. */
  get isWaiting() {
    return this.#unanswered > 0;
  }

  on(type, handle) {
    this.#events.addEventListener(type, (event) => handle(event.detail));
  }

  emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Calls one of this dialog's endpoints. */
  call(method, path, body, options) {
    return call(method, `${this.#path}/${path}`, body, options);
  }

  /** Starts a new dialog, in the world of this name or else the default. If that fails, the old one goes on. */
  open(name) {
    this.#stops += 1;
    const halted = this.player.halt();
    return this.#inTurn(() => halted.then(() => this.#start(name)));
  }

  /** Speech also has the recogniser's `alternatives`. */
  say(text, alternatives) {
    return this.#turn({ said: text }, "say", { text: alternatives ?? text });
  }

  stop() {
    this.#stops += 1;
    this.player.halt();
    this.emit("stopping");
    return this.say("stop");
  }

  /** Points at an entity's id, or at a position value. */
  point(value) {
    return this.#turn({ pointed: value }, "point", { value });
  }

  /** The `patch` that puts a thing, the robot or the speaker at a point, and a `picture` of all that it moves. */
  preview({ id, pose }, [x, y]) {
    return this.call("POST", "simulate-slide", { thing: id, pose, to: [x, y] });
  }

  /** Changes this dialog's own copy of the world, once any plan has been played, by the patch that `make` then gives. */
  edit(make) {
    return this.#inTurn(async () => {
      await this.player.hurry();
      await this.apply(await make());
    }).then(() => this.poll());
  }

  /** As `edit`, for a request that changes the server's own world. It resolves to that request's reply. */
  async alter(request) {
    return this.#inTurn(async () => {
      await this.player.hurry();
      const reply = await request();
      await this.#redraw();
      return reply;
    });
  }

  /** Moves the clock on by `seconds` or `to` a time, once any plan has been played. */
  async advance(how) {
    await this.#inTurn(async () => {
      await this.player.hurry();
      this.now = (await this.call("POST", "clock", how)).now;
      this.emit("time");
    });
    await this.poll();
  }

  /** Shows and plays whatever is due. A plan under way polls at its end, and `look` deals with a dialog that is lost. */
  poll() {
    const stops = this.#stops;
    return this.#inTurn(async () => {
      if (!this.player.isIdle || this.#lost) return;
      const reply = await this.call("POST", "poll").catch((refusal) => {
        if (![0, 404].includes(refusal.status)) throw refusal;
      });
      if (!reply) return;
      await this.#receive({ polled: true }, reply);
      this.#goOn(reply, stops);
    });
  }

  /** As `edit`, but at once. */
  async apply(patch) {
    this.scene.update(await this.call("PATCH", "world", patch));
    this.hasOwnWorld = true;
    await this.#worldChanged();
  }

  /** Keeps the page in step with the server, for good. A look that fails is made again. */
  async watch() {
    await this.look().finally(() => setTimeout(() => this.watch(), WATCH_MILLISECONDS));
  }

  /** Takes up the dialog if the page has lost track of it, and shows what other clients have changed in its world. */
  async look() {
    const path = this.#path;
    try {
      const latest = path && (await call("GET", path, undefined, { retry: false, seconds: WATCH_PATIENCE_SECONDS }));
      if (!path || this.#lost) await this.#inTurn(() => (!this.#path || this.#lost) && this.#resume());
      else if (!this.hasOwnWorld && latest.revision !== this.scene.revision) await this.#inTurn(() => this.#redraw());
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (refusal.status === 404) await this.#inTurn(() => path === this.#path && this.#resume());
      else if (![0, 401].includes(refusal.status)) toast(refusal.message);
    }
  }

  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #start(name) {
    const old = this.#path;
    await this.#show(await call("POST", "dialogs", { world: name, clock: "simulated" }));
    if (old) await call("DELETE", old, undefined, { retry: false }).catch(() => {});
  }

  /** Shows the dialog that this tab last had. If the server no longer has it, says so, and starts another. */
  async #resume() {
    const kept = JSON.parse(sessionStorage.getItem("dialog"));
    if (!kept) return this.#start();
    await this.player.halt();
    try {
      await this.#show(await call("GET", `dialogs/${kept.id}`));
    } catch (refusal) {
      if (refusal.status !== 404) throw refusal;
      const isThere = (await call("GET", "worlds")).some(({ name }) => name === kept.world);
      await this.#start(isThere ? kept.world : undefined);
      this.emit("notice", {
        text: isThere
          ? "The last dialog and its moves are gone: it expired, or the server restarted. This is a new one."
          : `The server no longer has the world “${kept.world}”. Open its files again to go on there.`,
      });
    }
  }

  /** Nothing changes until all has come. */
  async #show({ id, world: name, has_own_world: hasOwnWorld, now }) {
    const path = `dialogs/${id}`;
    const parts = ["worlds", `${path}/picture`, `${path}/history`, `${path}/explanation`];
    const [worlds, picture, turns, explanation] = await Promise.all(parts.map((part) => call("GET", part)));
    const world = worlds.find((each) => each.name === name);
    if (!world) throw new Refusal(404, `There is no world called “${name}”.`);
    const doubt = turns.reduce((before, { reply }) => new Doubt(explanation, reply, before), new Doubt());
    doubt.captions = await captionsOf(doubt, path);
    sessionStorage.setItem("dialog", JSON.stringify({ id, world: name }));
    [this.#path, this.#lost] = [path, null];
    this.scene.replace(picture);
    Object.assign(this, { worlds, world, hasOwnWorld, doubt, now });
    this.emit("opened", turns);
    for (const type of ["world", "doubt"]) this.emit(type);
  }

  /** A plan that is playing stands still until the reply says what is to become of it. */
  async #turn(turn, verb, body) {
    const stops = this.#stops;
    this.#unanswered += 1;
    this.emit("heard", turn);
    await this.#inTurn(async () => {
      try {
        if (!this.#path) await this.#resume();
        await this.#take(turn, verb, body);
      } catch (refusal) {
        this.emit("unsent", turn);
        await this.player.halt();
        if (refusal.status !== 404) throw refusal;
        return await this.#resume();
      } finally {
        this.#unanswered -= 1;
      }
      this.#goOn(turn.reply, stops);
    });
  }

  #goOn({ kind, steps }, stops) {
    if (stops !== this.#stops) return;
    if (kind === "act") this.player.play(steps);
    else if (kind !== "ask") this.poll();
  }

  /** A turn that was lost, and is said again, has the same key. */
  async #take(turn, verb, body) {
    const request = JSON.stringify(body);
    const key = this.#lost?.request === request ? this.#lost.key : newKey();
    this.#lost = { request, key };
    await this.player.reported;
    await this.#receive(turn, await this.call("POST", verb, body, { key }));
  }

  async #receive(turn, reply) {
    const doubt = new Doubt(await this.call("GET", "explanation"), reply, this.doubt);
    await this.player.giveWayTo(reply);
    doubt.captions = await captionsOf(doubt, this.#path);
    [this.#lost, this.doubt, turn.reply] = [null, doubt, reply];
    this.emit("replied", turn);
    this.emit("doubt");
  }

  async #redraw() {
    this.scene.replace(await this.call("GET", "picture"));
    await this.#worldChanged();
    this.poll();
  }

  /** What was on the left may now be on the right. */
  async #worldChanged() {
    const { doubt } = this;
    this.emit("world");
    const captions = await captionsOf(doubt, this.#path);
    if (doubt !== this.doubt || String(captions) === String(doubt.captions)) return;
    doubt.captions = captions;
    this.emit("captions");
  }
}

/** For each option of a choice among things or spots, the words that tell it from the others. */
async function captionsOf({ question, options }, path) {
  const values = options.map(({ value }) => value);
  const areThings = values.every((value) => typeof value === "string" || value.position);
  return question?.type === "choice" && values.length && areThings ? call("POST", `${path}/captions`, { values }) : [];
}
