### Sending modes, twists, challenges and worlds to someone else, and opening what they send.

copy = Copy to send
paste = Paste one
# $keys is Ctrl+V or ⌘V.
hint = { $keys } pastes a mode
copied = Copied. Paste it into a chat, and whoever gets it pastes it on the game.
copiedWithRun = Copied, with your best run to beat. Paste it into a chat, and whoever gets it pastes it on the game.
long = It has { $length } characters, and some chats take only { $most }. If it is cut, send it as a file.
nothing = What you pasted is not a mode. Copy the whole message that you were sent, and paste again.
waits = What was sent is waiting for you at the title.

# The name of a pasted file that gives itself none.
unnamed = Pasted mode

kinds_mode = A mode
kinds_twist = A twist, to lay over any mode
kinds_challenge = A challenge
kinds_world =
    { $count ->
        [one] A world of { $count } challenge
       *[other] A world of { $count } challenges
    }
broken = It has mistakes, so it cannot be played yet.
refused = It cannot be opened

# $feat is a time or a score, with its unit.
toBeat = To beat: { $feat }
toBeatOf = To beat: { $feat }, by { AND($names) }
beaten = You beat the ghost’s { $feat }!
beatenOf = You beat { AND($names) }, who had { $feat }!
lookInside = Look inside
worldKept = { $world } is on your map of challenges.

world_menu = Its world…
world_choose = Put it in a world
world_about = A world is a folder of your challenges, with its own trail on the map.
world_new = New world
world_newName = My world
world_earlier = Play { $name } earlier
world_later = Play { $name } later
world_leave = Take this one out
world_send = Send as one file…
world_mendFirst = { $file } has mistakes. Mend it or take it out, and then send the world.
world_tooMany = A world can be sent with { $most } challenges at most.
