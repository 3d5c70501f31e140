# Model-written. A scenario is a list of dialogs with one agent; `at` names the world of those that follow.
# In a dialog, "@id" points at an entity. The other lines are said, but for these, which check the last reply:
#   "= skill id id"   it acts so, at once        "~ skill id id"   it acts so, at once or after one yes
#   "?"               it does not act            "+ a, b"          it has learned just these phrases ("+" for none)
- name: a noun from one dialog is confirmed once, and then acted on
  dialogs:
    - [scan the wub, "?", the tray, = scan tray, + wub]
    - [lift the wub, "?", "yes", = lift tray]
    - [carry the wub to the laundry, = carry tray laundry, +]
- name: a noun from pointing
  dialogs:
    - [lift the dingus, "@thermometer", = lift thermometer, + dingus]
    - [scan the dingus, ~ scan thermometer]
- name: an English word gets a meaning of the site's own
  dialogs:
    - [lift the chariot, I mean the wheelchair, = lift wheelchair, + chariot]
    - [scan the chariot, ~ scan wheelchair]
- name: a noun is for the kind, in either number
  dialogs:
    - [lift the snug, the blanket, + snug]
    - {at: ward later}
    - [lift the white snug, ~ lift b2]
- name: words stay at their site
  dialogs:
    - [a wub is a tray]
    - {at: other ward}
    - [lift the wub, "?"]
- name: a noun of two words
  dialogs:
    - [lift the fever stick, "@thermometer", + fever stick]
    - [scan the fever stick, ~ scan thermometer]
- name: two new words in one command
  dialogs:
    - [carry the wub to Zuzu, the tray to Tomas, ~ carry tray tomas, "+ wub, zuzu"]
    - [go to Zuzu, ~ go tomas]
- name: an answer that failed is learned too
  dialogs:
    - [lift the wub, the flarn, "?", the tray, = lift tray, "+ wub, flarn"]
    - [scan the flarn, ~ scan tray]
- name: a numbered phrase names one thing, however it is worded
  dialogs:
    - [lift the item in slot 6, "@tray", + slot 6]
    - [scan slot 6, "?", "yes", = scan tray]
    - [carry the thing from slot 6 to Ines, = carry tray ines]
    - [scan item 6, ~ scan tray]
    - [scan slot 7, "?"]
- name: a room that is not there is no name for another
  dialogs:
    - [go to room 19, room 16, ~ go r16, +]
    - [go to room 19, "?"]
- name: a title in a possessive is for the owner
  dialogs:
    - [go to the registrar's office, room 14, = go r14, + registrar]
    - [carry the tray to the registrar, ~ carry tray wanda]
- name: a name for a room is not for its owner
  dialogs:
    - [go to the bunker, room 14, + bunker]
    - [carry the tray to the bunker, ~ carry tray r14]
- name: a surname from deliveries finds the office
  dialogs:
    - [carry the tray to Ines Valcourt, "@ines"]
    - [carry the blanket to Dr. Ines Valcourt, "@ines"]
    - [go to Valcourt's office, ~ go r12]
- name: a surname that is a colour leaves the colour alone
  dialogs:
    - [carry the tray to Tomas Grey, "@tomas"]
    - [carry the blanket to Tomas Grey, ~ carry blanket tomas]
    - [lift the grey thing, ~ lift blanket]
- name: a letter for a person
  dialogs:
    - [carry the tray to T, Tomas, = carry tray tomas, + t]
    - [carry the blanket to T, ~ carry blanket tomas]
    - [go to office T, ~ go r16]
- name: a letter that is also a word
  dialogs:
    - [carry the tray to W, "@wanda", = carry tray wanda, + w]
    - [carry the blanket to W, ~ carry blanket wanda]
- name: a misspelling that had to be asked about
  dialogs:
    - [lift the thmo, the thermometer, + thmo]
    - [scan the thmo, ~ scan thermometer]
- name: a verb
  dialogs:
    - [blip the tray, I mean scan the tray, = scan tray, + blip]
    - [blip the blanket, ~ scan blanket]
    - [blip the wheelchair, = scan wheelchair]
- name: a verb with a particle
  dialogs:
    - [yoink up the tray, I mean lift the tray, + yoink up]
    - [yoink up the blanket, ~ lift blanket]
- name: a verb whose roles come the other way round
  dialogs:
    - [frumble the wheelchair with the blanket, I mean put the blanket on the wheelchair, ~ carry blanket wheelchair]
    - [frumble the tray with the blanket, put the blanket on the tray, ~ carry blanket tray]
    - [frumble the tray with the thermometer, = carry thermometer tray]
- name: a verb that the robot lacks is not its next best thing
  dialogs:
    - [wash the tray, scan the tray, ~ scan tray]
    - [wash the blanket, scan the blanket, ~ scan blanket]
    - [wash the wheelchair, "?"]
- name: a known verb keeps its skill
  dialogs:
    - [lift the wub, I mean scan the tray, ~ scan tray, +]
- name: an adjective from what was chosen across dialogs
  dialogs:
    - {at: store}
    - [lift the tinkly jar, "@jar1", + tinkly]
    - [lift the tinkly bowl, "?", "@bowl1", = lift bowl1]
    - [lift the tinkly vase, ~ lift vase1]
- name: an adjective for a side
  dialogs:
    - {at: deck}
    - [scan the larboard keg, "@keg_left", + larboard]
    - [scan the larboard sack, ~ scan sack_left]
- name: a relation from what was chosen across dialogs
  dialogs:
    - {at: deck}
    - [scan the keg dexal the winch, "@keg_right", ~ scan keg_right, + dexal]
    - [scan the sack dexal the anchor, ~ scan sack_right]
    - [scan the coil dexal the pump, = scan coil_right]
- name: a word with two senses is asked about
  dialogs:
    - [lift the wub, the tray]
    - [lift the wub, "no, the blanket", ~ lift blanket]
    - [lift the wub, "?"]
- name: one careless person does not overturn a definition
  dialogs:
    - [a wub is a tray]
    - [put the wub, put the blanket on the wheelchair, ~ carry blanket wheelchair]
    - [lift the wub, ~ lift tray]
- name: picking one of two teaches nothing about a known word
  dialogs:
    - {at: store}
    - [lift the jar, the glass one, = lift jar1, +]
    - [lift the jar, "@jar1", +]
    - [lift the jar, "?"]
- name: nor does it narrow a learned one
  dialogs:
    - {at: store}
    - [a crock means a jar]
    - [lift the crock, "@jar1"]
    - [lift the crock, "@jar1"]
    - [lift the crock, "?"]
- name: a stop teaches nothing
  dialogs:
    - [carry the wub, the tray, stop, +]
    - [lift the wub, "?", the blanket, = lift blanket]
- name: a change of mind in an answer teaches nothing
  dialogs:
    - [lift the wub, the tray instead, ~ lift tray, +]
    - [lift the wub, "actually, just the blanket", ~ lift blanket, +]
- name: another command teaches nothing
  dialogs:
    - [carry the wub to Ines, carry the tray to the laundry, ~ carry tray laundry, +]
- name: a definition completes the open command
  dialogs:
    - [lift the wub, a wub is a tray, = lift tray]
    - [go to Zuzu's office, Zuzu is Tomas, = go r16]
- name: a definition is taken back at once
  dialogs:
    - [a wub is a tray, + wub, forget that, lift the wub, "?"]
- name: a word is forgotten
  dialogs:
    - [wub means tray]
    - [forget the word wub]
    - [lift the wub, "?"]
- name: a meaning is denied
  dialogs:
    - [lift the wub, the tray]
    - [a wub is not a tray, + wub]
    - [lift the wub, "?", "yes", "?"]
- name: a name is moved to another person
  dialogs:
    - [the matron is Ines]
    - ["the matron is Wanda, not Ines"]
    - [call the matron, = phone wanda]
- name: a word is defined by a learned one
  dialogs:
    - [a wub is a tray]
    - [flarn is another word for wub]
    - [lift the flarn, = lift tray]
- name: this place is named
  dialogs:
    - {at: deck}
    - [this is the galley, + galley]
    - [go to the galley, = go fore]
- name: a described thing is named
  dialogs:
    - {at: deck}
    - [name the keg left of the winch Bertha, + bertha]
    - [lift Bertha, = lift keg_left]
- name: an adjective and a relation are defined
  dialogs:
    - {at: store}
    - [tinkly means glass]
    - [lift the tinkly bowl, = lift bowl1]
    - {at: deck}
    - [dexal means to the right of]
    - [scan the keg dexal the winch, = scan keg_right]
- name: a robot that phones people is not being taught
  dialogs:
    - [call Ines, = phone ines, +]
    - [call Ines pronto, +]
- name: a place's name may be made of known words
  dialogs:
    - [go to the north office, room 14, + north office]
    - [go to the north office, "?", room 14]
    - [go to the north office, = go r14]
    - [go to the office, "?"]
- name: words that depend on where one stands are no name
  dialogs:
    - [go to the left office, room 14, ~ go r14, +]
- name: a name with a grammar word inside
  dialogs:
    - [go to sorting and dispatch, the laundry, + sorting and dispatch]
    - [carry the blanket to sorting and dispatch, ~ carry blanket laundry]
- name: a name for one of several becomes a word for the kind when it is used of another
  dialogs:
    - {at: store}
    - [lift the wub, "@jar1"]
    - [lift the wub, "no", "@jar2", = lift jar2]
    - [lift the plastic wub, ~ lift jar2]
    - [lift the glass wub, ~ lift jar1]
- name: a definition is amended
  dialogs:
    - [a wub is a tray, "sorry, I meant a blanket", + wub, lift the wub, = lift blanket]
- name: a second sense is added in speech
  dialogs:
    - [a wub is a tray, a wub can also be a blanket, lift the wub, "?", the tray, = lift tray]
- name: what was pointed at is given a word
  dialogs:
    - ["@tray", this is a wub, + wub]
    - [lift the wub, = lift tray]
- name: a definition and a command in one breath
  dialogs:
    - [A wub is a tray. Lift the wub, = lift tray, + wub]
- name: choosing one member does not narrow a category
  dialogs:
    - {at: pantry}
    - [lift the fruit, the pear, = lift pear, +]
    - [lift the fruit, the pear, = lift pear, +]
    - [lift the fruit, "?"]
- name: an unknown landmark is no word for the thing that it places
  dialogs:
    - {at: store}
    - [go to the jar in the wub, "@jar1", = go jar1, +]
- name: one person's initial is not learned for another
  dialogs:
    - [carry the tray to T, Wanda, ~ carry tray wanda, +]
