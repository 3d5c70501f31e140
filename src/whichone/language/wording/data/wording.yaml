# Everything that the robot says. Plans and role questions take their verbs from the skills' own `says` lines.

stop: Stopping.
act: OK, I'll {plan}.
cancelled: OK, never mind.
refused: OK, I won't.
idle: There is no open question. Tell me what to do.
silence: I didn't catch that.
thanks: You're welcome.
too_long: That was too long for me. Please say it in at most {limit:,} characters.
too_many: That was too much at once. Please give me at most {limit} clauses.
too_many_things: That is too many things at once. Please give me at most {limit}.
help: I can {skills}. Say "stop" to halt me, or "never mind" to drop a command.
options: It could be {options}.
options_and_more: It could be {options}, among others.
noted: I see {thing}. Tell me what to do with it.
noted_spot: I see where you are pointing. Tell me what to do.
not_there: I don't see what you are pointing at.
blocked: I can't {plan}, because {load} is on {thing}.
blocked.where: I can't {plan}, because its {key} is {found}, not {wanted}.
blocked.tags: I can't {plan}, because {thing} is no {wanted}.
unset: not known
nothing_done: I have done nothing.
no_order: That didn't sound like an order for me.
not_mine: That sounded meant for someone else.
echo: Those were my own words.
broken: That broke off, so I have done nothing.
status: I last set out to {plan}.
status.idle: I have nothing to do.
handing: bring {theme} to {goal}
actor: have {robot} {task}
cannot.define: I couldn't tell which word means what, so I have learned nothing.
cannot.forget: I couldn't tell which word to forget.
cannot.routine: I can't keep a routine, so please give me its steps each time.
cannot.reason: I go by what I was told, and ask when I am unsure.
cannot.retry: There is nothing to try again.
cannot.skip: I can't skip a step. Say "stop", and tell me what to do instead.
cannot.undo: I can't undo that. Tell me what to put where.
cannot.resume: Nothing is on hold. Tell me what to do.
cannot.order: I'm not sure what you want, so I have done nothing.
cannot.stop: Say "stop" if you want me to halt.
gone: What you chose is no longer there, so I have done nothing.
given_up: Sorry, I'm still not sure what you want, so I have done nothing.
not_sure: I'm not sure what you want, so I have done nothing.

# What comes before a question or a refusal.
hello: Hello.
changed: Things have changed.
unclear: Sorry, I didn't follow that.
missing: I don't see "{words}" here.
unknown: I don't know what "{words}" means.
unfit: I can't do that with "{words}".
unfit.pointed: I can't do that with what you are pointing at.
caveat.skill: I don't know how to "{words}".
caveat.unused: I would leave out "{words}".
caveat.limit: I can't promise "{words}".
caveat.later: I can't wait for "{words}", and can only act now.
caveat.condition: I can't check "{words}", and can only act now.
caveat.repeat: I can't keep to "{words}", and can only act once.
caveat.forbidden: You also said "{words}", which I can't promise.
caveat.goal: I'm not sure what "{words}" takes.
caveat.addressee: I don't know who "{words}" is. If you mean me, say yes.
caveat.garbled: I didn't understand "{words}".
caveat.differs: I don't see "{words}", only {thing}.
caveat.absurd: That is an odd thing to do with {thing}.
caveat.unsure: I'm not sure about "{words}".

# Questions.
confirm: Should I {plan}?
yes_no.action: Do you want me to {option}?
yes_no.phrase: By "{words}", do you mean {option}?
yes_no.role: "{question} Is it {option}?"
choice.action: Should I {options}?
choice.noun: "{question}: {options}?"
choice.role: "{question} {Options}?"
choice.alike: I can't tell {things} apart in words. Point to one, or say "any".
targeted.action: What should I do with {thing}?
which: Which {noun} should I {rest}
which.landmark: Which {noun} do you mean
targeted.phrase: What do you mean by "{words}"?
reset: Could you say that another way?
reset.lost: What should I do?
role.thing: What should I {rest}?
role.person: Who should I {rest}?
role.place: Where should I {rest}?
role.distance: How far should I {rest}?
role.angle: Which way, and how far, should I {rest}?
role.number: How many should I {rest}?
role.unit: How many {name} should I {rest}?
role.duration: How long should I {rest}?
role.named: With which {name} should I {rest}?
role.robot: Which robot should {rest}?

# Answers to questions about the world.
where: "{Thing} is {place}."
where.held: I am holding {thing}.
where.unknown: I know of {thing}, but not where it is.
where.unsure: I don't know.
where.robot: I am {place}.
where.robot.unknown: I can't say where I am.
where.speaker: You are {place}.
where.speaker.unknown: I can't say where you are.
where.many: I see {count:,} of those. Ask me about one of them.
count.none: I don't see any.
count.one: "I see one: {things}."
count.few: "I see {count}: {things}."
count.many: I see {count}.
has: "{Thing}: {facts}."
self: me
"true": "yes"
"false": "no"
cannot_know: I have no way to know about "{words}".
cannot_answer: I can't answer that.
be.some: Some are.
be.yes: Yes.
be.no: No, not as far as I can see.

# What the robot says about words.
word.learned: 'Got it: "{phrase}" means {meaning}.'
word.denied: 'Got it: "{phrase}" does not mean {meaning}.'
word.forgotten: 'I have forgotten "{phrase}".'
word.means: '"{phrase}" means {meaning}.'
word.not learned: 'I have not learned "{phrase}".'
word.not learning: I am set not to change the words that I know.
word.not saved: I could not save that, so I may not remember it after a restart.
word.dialog not saved: I could not save this conversation.
word.reserved: 'I cannot give "{phrase}" another meaning.'
word.taken: '"{phrase}" already has a meaning here, and I cannot give it another.'
word.full: My memory is full, so I cannot learn another word.
word.unclear: 'I do not know what "{meaning}" means here, so I have not learned "{phrase}".'
word.ambiguous: 'I cannot tell which one "{meaning}" is, so I have not learned "{phrase}".'
word.nowhere: 'I do not know what place this is, so I have not learned "{phrase}".'

# Relations and ranks.
preposition.left: to the left of
preposition.right: to the right of
preposition.front: in front of
preposition.back: behind
preposition.near: next to
preposition.beside: next to
preposition.touching: against
preposition.below: under
preposition.middle: in the middle of
preposition.corner: in the corner of
preposition.edge: at the edge of
preposition.end: at the end of
preposition.closest: close to
preposition.farthest: far from
preposition.top: beyond
preposition.bottom: before
preposition.aligned: in line with
preposition.north: north of
preposition.south: south of
preposition.east: east of
preposition.west: west of
alone.down: down
alone.front: forward
alone.top: forward
alone.back: back
alone.bottom: back
alone.left: to the left
alone.right: to the right
alone.middle: in the middle
alone.corner: in the corner
ordinal.2: second
ordinal.3: third
ordinal.4: fourth
ordinal.5: fifth
ordinal.6: sixth
word.self: me
