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
overtaken: I was told to stop, so I have dropped that.
doubt.unsaid: You didn't say what the {role} is.
doubt.rivals: '"{words}" fits more than one thing.'
doubt.odds: I was only {percent}% sure what you meant.
at_speaker: where you are
handing: bring {theme} to {goal}
actor: have {robot} {task}
cannot.define: I couldn't tell which word means what, so I have learned nothing.
cannot.forget: I couldn't tell which word to forget.
cannot.routine: I couldn't tell the routine's name from its steps, so I have learned nothing.
cannot.retime: I have no order for later to move.
cannot.allow: I have no rule against that.
cannot.reason: I go by what I was told, and ask when I am unsure.
cannot.retry: There is nothing to try again.
cannot.skip: There is no step to skip.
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
caveat.avoid: I can't promise to keep away from "{words}".
caveat.forbidden: You also said "{words}", which I can't promise.
caveat.goal: I'm not sure what "{words}" takes.
caveat.addressee: I don't know who "{words}" is. If you mean me, say yes.
caveat.garbled: I didn't understand "{words}".
caveat.differs: I don't see "{words}", only {thing}.
caveat.absurd: That is an odd thing to do with {thing}.
caveat.viewless: I don't know which way you face.
caveat.unpointed: You can show me where "{words}" is.
caveat.unsure: I'm not sure about "{words}".

# The plan under way, and orders for later.
status: I last set out to {plan}.
status.busy: My task is to {plan}.
status.failed: I couldn't {plan}.
status.idle: I have nothing to do just now.
job.failed: I couldn't {plan}{reason}. Say "try again", {skip}or tell me what to do instead.
job.skip: '"skip it", '
job.skipped: OK, that was the last step.
job.relative: I don't know how much of it is done.
agenda.held: My orders for later are on hold until you say to carry on.
agenda.resumed: OK, my orders for later stand again.
agenda.listed: "Later: {orders}."
agenda.more: "{count} more"
agenda.rules: I keep out of {places}.
agenda.cancelled: OK, I won't {plan}.
agenda.cancelled.many: OK, I have dropped {count} orders for later.
agenda.which: I can't tell which you mean, so I have put these on hold. {orders}. Say which to cancel, or to carry on.
agenda.which.retime: I can't tell which you mean. {orders}.
agenda.full: I already have {limit:,} orders for later, so I can't keep another.
agenda.unsaved: I couldn't save that just now, so I haven't kept it.
agenda.unreadable: I can't tell when "{words}" is, so I have done nothing.
agenda.unknowable: I have no way to tell "{words}", so I have done nothing.
agenda.too_often: I can't repeat anything more often than every {limit:g} seconds.
agenda.unsure: I take "{words}" to mean {meaning}.
agenda.unmet: I was to {plan}, but its condition does not hold.
agenda.not_so: I checked "{words}", and there is nothing to do.
agenda.missed: I missed an order that was due {when}.
agenda.due: "This is due now: {plan}."
agenda.gone: It is time to {plan}, but something in it is no longer there, so I have done nothing.
when.at: "at {time}"
when.tomorrow: "at {time} tomorrow"
when.day: "at {time} on {day}"
when.job: after what I am doing
when.signal: when you say go
when.trigger: when {words}
when.whenever: whenever {words}
when.provided: if {words}
when.every: every {period}
when.days: "every {days} at {time}"
when.loop: over and over
when.first: starting {when}
when.times: "{count} times"
when.end: until {time}
when.until: until {words}
condition.present: "{thing} {verb} here"
condition.in: "{thing} {verb} at {landmark}"
condition.near: "{thing} {verb} at {landmark}"
condition.empty: "{thing} {verb} free"
condition.state: "{thing} {verb} {state}"
condition.above: "the {key} of {thing} {verb} {comparison} {limit:g}"
condition.below: "the {key} of {thing} {verb} {comparison} {limit:g}"
rule.kept: OK, I'll keep out of {places}{until}.
rule.loose: My skills can't be told what to avoid, so I can only ask before I go there.
rule.lifted: OK, I may use {places} again.
rule.broken: I was told to keep out of {places}.
goal.met: That is so already, so there is nothing to do.
goal.unknown: I have no skill that would make it so.
goal.empty: I see nothing there that I can move.
goal.unblocks: "{obstacle} I can see to that first."

# Questions.
confirm: Should I {plan}?
yes_no.action: Do you want me to {option}?
yes_no.phrase: By "{words}", do you mean {option}?
yes_no.role: "{question} Is it {option}?"
choice.action: Should I {options}?
choice.noun: "{question}: {options}?"
choice.role: "{question} {Options}?"
alike: They look alike to me, so you can say "any".
dimension.colour: What colour is it?
dimension.place: Where is it?
dimension.owner: Whose is it?
dimension.attribute: What is its {key}?
dimension.landmark: What is it next to?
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
option.both: both {things}
option.all: all of {things}
role.path: Which way should I {rest}?
role.avoid: What should I keep away from?
role.robot: Which robot should {rest}?

# Answers to questions about the world.
where: "{Thing} is {place}."
where.plural: "{Thing} are {place}."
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

# Kinds of thing that decide on "in", "empty" and "in the corner".
kinds.hollow: container, cabinet, drawer, sink, refrigerator, oven, dishwasher, microwave, pan
kinds.bearers: furniture, vehicle, shelf, platform
kinds.furniture: furniture
kinds.walls: wall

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
word.passing: 'That only holds for now, so I have not learned "{phrase}".'
word.restored: 'OK, "{phrase}" means {meaning} again.'
word.routine: 'Got it: when you say "{phrase}", I''ll {meaning}.'
word.unplanned: 'I am not sure enough what to do for "{meaning}", so I have not learned "{phrase}".'
word.overriding: 'I already understand "{phrase}". Should it mean {meaning} here from now on?'
word.unchanged: 'OK, "{phrase}" keeps its meaning.'
