// The push-to-talk button. Its sound goes to this server alone, which turns it into words.

import { call } from "../api.js";
import { byId } from "../dom.js";
import { toast } from "../toast.js";

const RATE = 16000;
const LONGEST_SECONDS = 30;
const KEYS = [" ", "Enter"];

export function setUpTalk(session) {
  const button = byId("talk");
  let release = null;
  /** Speech is dropped if a stop or another dialog comes before its words do. */
  let breaks = 0;
  session.on("stopping", () => (breaks += 1));
  session.on("replied", ({ reply }) => (breaks += reply.kind === "stop"));
  session.on("opened", async () => {
    breaks += 1;
    button.hidden = !(await call("GET", "has-voice"));
  });

  const press = async () => {
    if (release) return;
    const before = breaks;
    const released = new Promise((resolve) => (release = resolve));
    const sound = await record(released, (isOn) => button.setAttribute("aria-pressed", isOn)).finally(() => (release = null));
    if (!sound) return;
    const { heard, alternatives } = await session.call("POST", "transcribe", { sound }, { retry: false });
    if (before !== breaks) session.emit("notice", { text: `A stop or a new dialog came first, so “${heard}” was dropped.` });
    else if (alternatives.length) await session.say(heard, alternatives);
    else session.emit("notice", { text: heard ? `Not sure of “${heard}”. Please say it again.` : "No speech was heard." });
  };
  button.onpointerdown = (event) => {
    if (event.button) return;
    button.setPointerCapture(event.pointerId);
    press();
  };
  button.onkeydown = (event) => void (KEYS.includes(event.key) && !event.repeat && press());
  button.onpointerup = button.onpointercancel = button.onblur = () => release?.();
  button.onkeyup = (event) => KEYS.includes(event.key) && release?.();
  button.oncontextmenu = (event) => event.preventDefault();
}

/** A WAV file in Base64, of what the microphone hears until `released`. If there is none, it says why. */
async function record(released, show) {
  if (!navigator.mediaDevices) return toast("A browser gives its microphone only to pages on localhost or HTTPS.");
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch((error) => toast(`No microphone: ${error.message}`));
  if (!stream) return;
  const recorder = new MediaRecorder(stream);
  const recorded = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
  recorder.start();
  show(true);
  const isTooLong = await Promise.race([released, new Promise((resolve) => setTimeout(resolve, 1000 * LONGEST_SECONDS, true))]);
  recorder.stop();
  const bytes = await (await recorded).arrayBuffer();
  for (const track of stream.getTracks()) track.stop();
  show(false);
  if (isTooLong) return toast(`That was over ${LONGEST_SECONDS} seconds long, so it was not sent.`);
  const audio = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes).catch(() => toast("Hold the button while you speak."));
  return audio && base64(wav(audio.getChannelData(0)));
}

/** One channel of 16 bits. */
function wav(samples) {
  const size = 2 * samples.length;
  const words = (...values) => new Uint32Array(values);
  const pcm = Int16Array.from(samples, (sample) => 32767 * Math.max(-1, Math.min(1, sample)));
  return new Blob(["RIFF", words(36 + size), "WAVEfmt ", words(16, 0x10001, RATE, 2 * RATE, 0x100002), "data", words(size), pcm]);
}

function base64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result.split(",")[1])));
}
