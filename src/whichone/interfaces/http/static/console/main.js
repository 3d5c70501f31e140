// Starts the console.

import { byId, ignoreDoubleClicks } from "../dom.js";
import { setUpStage } from "../map/stage.js";
import { setUpAgenda } from "../panels/agenda.js";
import { showGrounding } from "../panels/grounding.js";
import { showParse } from "../panels/parse.js";
import { setUpPlaces } from "../panels/places.js";
import { showQuestions } from "../panels/questions.js";
import { setUpTabs } from "../panels/tabs.js";
import { setUpWords } from "../panels/words.js";
import { toastRefusals } from "../toast.js";
import { setUpAccess } from "./access.js";
import { focusInput, setUpChat } from "./chat.js";
import { setUpFiles } from "./files.js";
import { Session } from "./session.js";
import { setUpTalk } from "./talk.js";
import { setUpWorlds } from "./worlds.js";

const session = new Session();

toastRefusals();
ignoreDoubleClicks();
setUpAccess(session);
setUpWorlds(session);
setUpFiles(session);
setUpChat(session);
setUpTalk(session);
setUpPlaces(setUpStage(session));
setUpTabs();
setUpWords(session);
setUpAgenda(session);
session.on("doubt", () => {
  showGrounding(byId("grounding"), session);
  showParse(byId("parse"), session.doubt);
  showQuestions(byId("questions"), session.doubt);
});
focusInput();
session.watch();
