// Starts the console.

import { byId } from "../dom.js";
import { setUpStage } from "../map/stage.js";
import { showGrounding } from "../panels/grounding.js";
import { showParse } from "../panels/parse.js";
import { showQuestions } from "../panels/questions.js";
import { setUpTabs } from "../panels/tabs.js";
import { setUpWords } from "../panels/words.js";
import { toastRefusals } from "../toast.js";
import { focusInput, setUpChat } from "./chat.js";
import { Session } from "./session.js";
import { withToken } from "./token.js";
import { setUpWorlds } from "./worlds.js";

const session = new Session();

toastRefusals();
setUpChat(session);
setUpStage(session);
setUpTabs();
setUpWords(session);
session.on("doubt", () => {
  showGrounding(byId("grounding"), session);
  showParse(byId("parse"), session.doubt);
  showQuestions(byId("questions"), session.doubt);
});
await withToken(setUpWorlds(session));
focusInput();
