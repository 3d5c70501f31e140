# What the robot says about words.
learned: 'Got it: "{phrase}" means {meaning}.'
denied: 'Got it: "{phrase}" does not mean {meaning}.'
forgotten: 'I have forgotten "{phrase}".'
means: '"{phrase}" means {meaning}.'
not learned: 'I have not learned "{phrase}".'
not learning: I am set not to change the words that I know.
not saved: I could not save that, so I may not remember it after a restart.
dialog not saved: I could not save this conversation.
reserved: 'I cannot give "{phrase}" another meaning.'
taken: '"{phrase}" already has a meaning here, and I cannot give it another.'
full: My memory is full, so I cannot learn another word.
unclear: 'I do not know what "{meaning}" means here, so I have not learned "{phrase}".'
ambiguous: 'I cannot tell which one "{meaning}" is, so I have not learned "{phrase}".'
nowhere: 'I do not know what place this is, so I have not learned "{phrase}".'
