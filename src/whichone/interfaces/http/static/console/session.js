// One dialog with the server. Its requests take turns, so that each command sees what the one before it did.
// Events: opened, heard (what the user said or pointed at), replied, doubt, world, motion.

import { call } from "../api.js";
import { Scene } from "../map/scene.js";
import { toast } from "../toast.js";
import { Doubt } from "./doubt.js";
import { Player } from "./player.js";

const WATCH_MILLISECONDS = 1500;

export class Session {
  scene = new Scene();
  doubt = new Doubt();
  world = null;
  hasOwnWorld = false;
  #path = null;
  #events = new EventTarget();
  #queue = Promise.resolve();
  #player = new Player(this);
  #stops = 0;
  #waiting = 0;

  constructor() {
    this.#watch();
  }

  on(type, handle) {
    this.#events.addEventListener(type, (event) => handle(event.detail));
  }

  emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Calls one of this dialog's endpoints. */
  call(method, path, body) {
    return call(method, `${this.#path}/${path}`, body);
  }

  /** Starts a new dialog, in a world from the server's list. */
  open(world) {
    this.#halt();
    return this.#inTurn(() => this.#start(world));
  }

  /** Words that come while a plan is due or playing halt it if they mean "stop", and otherwise skip to its end. */
  async say(text) {
    this.emit("heard", { text });
    const check = `is-stop?${new URLSearchParams({ text: text.slice(0, 500) })}`;
    const interrupted = this.#waiting > 0 && call("GET", check);
    const turn = this.#turn("say", { text });
    if (await interrupted) this.#halt();
    else if (interrupted) this.#player.hurry();
    return turn;
  }

  stop() {
    this.#halt();
    return this.say("stop");
  }

  /** Points at an entity's id, or at a position value. */
  point(value) {
    this.emit("heard", { value });
    this.#player.hurry();
    return this.#turn("point", { value });
  }

  /** Changes this dialog's own copy of the world, once any plan has been played. */
  edit(patch) {
    this.#player.hurry();
    return this.#inTurn(() => this.apply(patch));
  }

  /** As `edit`, but at once. */
  async apply(patch) {
    this.scene.update(await this.call("PATCH", "world", patch));
    this.hasOwnWorld = true;
    this.emit("world");
  }

  #halt() {
    this.#stops += 1;
    this.#player.halt();
  }

  #inTurn(work) {
    const done = this.#queue.then(work).catch(async (refusal) => {
      if (refusal.status !== 404 || !this.#path) throw refusal;
      toast("That dialog had expired, so here is a new one.");
      await this.#start(this.world);
    });
    this.#waiting += 1;
    this.#queue = done.catch(() => {}).then(() => (this.#waiting -= 1));
    return done;
  }

  async #start(world) {
    const dialog = await call("POST", "dialogs", { world: world.name });
    if (this.#path) await call("DELETE", this.#path).catch(() => {});
    this.#path = `dialogs/${dialog.id}`;
    this.scene.replace(await this.call("GET", "picture"));
    Object.assign(this, { world, hasOwnWorld: false, doubt: new Doubt() });
    for (const type of ["opened", "world", "doubt"]) this.emit(type);
  }

  #turn(verb, body) {
    const stops = this.#stops;
    return this.#inTurn(async () => {
      const reply = await this.call("POST", verb, body);
      this.doubt = new Doubt(await this.call("GET", "explanation"), reply, this.doubt);
      this.emit("replied", reply);
      this.emit("doubt");
      if (reply.kind === "act" && stops === this.#stops) await this.#player.play(reply.steps);
    });
  }

  /** Shows the changes that other clients make to the named world. A failed look is simply made again. */
  async #watch() {
    if (this.#path && !this.hasOwnWorld && !document.hidden) {
      const latest = await call("GET", this.#path, undefined, { retry: false }).catch(() => null);
      if (latest && latest.revision !== this.scene.revision) await this.#inTurn(() => this.#redraw()).catch(() => {});
    }
    setTimeout(() => this.#watch(), WATCH_MILLISECONDS);
  }

  async #redraw() {
    this.scene.replace(await this.call("GET", "picture"));
    this.emit("world");
  }
}
