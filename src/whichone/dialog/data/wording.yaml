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
help: I can {skills}. Say "stop" to halt me, or "never mind" to drop a command.
options: It could be {options}.
options_and_more: It could be {options}, among others.
noted: I see {thing}. Tell me what to do with it.
noted_spot: I see where you are pointing. Tell me what to do.
not_there: I don't see what you are pointing at.
blocked: I can't {plan}, because {load} is on {thing}.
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
doubt.skill: I don't know how to "{words}".
doubt.negation: I'm not sure what "{words}" rules out.
doubt.condition: I can't check "{words}", and can only act now.
doubt.time: I can't wait for "{words}", and can only act now.
doubt.story: I'm not sure that was a command.
doubt.statement: I'm not sure that was a command.
doubt.question: That sounded like a question.
doubt.number: I don't know what "{words}" is for.
doubt.ignored: I would leave out "{words}".
doubt.verbless: You didn't say what to do.
doubt.other: I'm not sure about "{words}".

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
role.number: What number should I {rest}?

# Answers to questions about the world.
where: "{Thing} is {place}."
where.held: I am holding {thing}.
where.unknown: I know of {thing}, but not where it is.
where.robot: I am {place}.
where.robot.unknown: I can't say where I am.
where.many: I see {count:,} of those. Ask me about one of them.
count.none: I don't see any.
count.one: "I see one: {thing}."
count.few: "I see {count}: {things}."
count.many: I see {count}.
be.yes: Yes.
be.no: No, not as far as I can see.
