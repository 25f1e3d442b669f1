### The names, goals, hints, labels and sayings of the bundled rule files. A line stands under the first file that has it.
### A label may have 24 characters, a name or a saying 40, a goal or a hint 60, and a description 300.
### The English is made from the rule files: change those, and run `npm test -- bundled-lines --update`.

## batch-duel.txt

old-school-duel-cye = Old-School Duel
two-snakes-play-until-zdmh = Two snakes play until both have crashed, and the larger wins. The smaller gets a boost now and then.
eat-and-grow-the-3qda = Eat, and grow the longest
eat-your-colour-the-bl3e = Eat your colour; the other is a wall
the-smaller-snake-gets-o8r8 = The smaller snake gets extra food

## batch-party.txt

old-school-melee-z8aa = Old-School Melee
four-snakes-and-rich-gpy9 = Four snakes and rich food, until the last one crashes. The largest wins, dead or alive.
eat-your-colour-the-5qqe = Eat your colour; the others are walls
you-can-still-win-caq7 = You can still win after you crash

## bombs.toml

bombs-away-zwfx = Bombs Away
drop-bombs-that-go-b6xy = Drop bombs that go off in a cross. Blow up crates, and catch your rivals in the blast. Run into a bomb to kick it: the faster, the farther.
blow-up-crates-and-uo0h = Blow up crates and rivals
blast-length-cdmn = Blast length
tap-to-drop-a-tifv = Tap to drop a bomb, and get away
blast-a-crate-for-vk23 = Blast a crate for 1, a rival for 3
run-into-a-bomb-s086 = Run into a bomb to kick it

## brawl.toml

brawl-daq8 = Brawl
power-ups-everywhere-and-41i9 = Power-ups everywhere, and points only for fighting: bite tails with fangs, and make rivals crash into you.
bite-and-trap-your-t2ak = Bite and trap your rivals
eat-a-fang-then-ivgp = Eat a fang, then bite a tail
make-rivals-crash-into-73gs = Make rivals crash into you
eat-the-ice-to-bcb4 = Eat the ice to freeze your rivals

## capture-the-flag.toml

capture-the-flag-q6xt = Capture the Flag
grab-the-flag-and-89pj = Grab the flag and carry it to your home. It is heavy, and a rival's touch sends it back. Reverse turns you for home at once.
bring-five-flags-home-8gt1 = Bring five flags home
flag-azkj = Flag
tagged-eu18 = Tagged!
grab-the-flag-and-ltsf = Grab the flag and take it home
touch-a-rival-to-5vza = Touch a rival to make it drop the flag
reverse-turns-you-round-ke4i = Reverse turns you round at once
home-wrmu = home
camp-tabs = camp

## classic.toml

classic-1pw7 = Classic
one-snake-one-apple-7k1e = One snake, one apple, ever faster. After every fifth apple a golden one shows up, but not for long.
each-apple-makes-you-3vxa = Each apple makes you longer and faster
quick-a-golden-one-b5z1 = Quick! A golden one is worth five
don-t-hit-the-v2v5 = Don't hit the walls, or yourself

## crash-diet.toml

crash-diet-5jcp = Crash Diet
everybody-starts-long-each-432n = Everybody starts long. Each bite makes you shorter and faster: slim down to three cells to win.
drink-potions-to-get-ucli = Drink potions to get shorter
the-shorter-you-are-ms4f = The shorter you are, the faster you go

## desert.toml

desert-paid = Desert
your-water-drains-and-1wi = Your water drains, and the longer you live, the faster. Drink at the oasis, and lie in the others' way.
don-t-run-dry-6yfn = Don't run dry
dry-9ukd = Dry!
go-into-the-oasis-7lhv = Go into the oasis to drink
grapes-give-you-a-3dxq = Grapes give you a sip
no-water-left-you-okxv = No water left? You are out
oasis-tjst = oasis
water-7x7w = water

## dragon.toml

dragon-j5wk = Dragon
all-together-against-a-9wbu = All together against a dragon that spits fire, and rages when it is hurt. Tap the way you are heading to shoot. Slow down to charge a star, which hits three times as hard.
beat-the-dragon-yj9j = Beat the dragon
dragon-s-strength-idve = Dragon's strength
it-s-furious-vzar = It's furious!
tap-the-way-you-ftf6 = Tap the way you are heading to shoot
keep-your-head-out-b9i9 = Keep your head out of the fire
slow-down-to-charge-j8e0 = Slow down to charge a mighty star
fire-vdbx = fire
blaze-uvyb = blaze
charge-fsz6 = charge

## each-their-own.toml

each-their-own-icyc = Each Their Own
nobody-can-take-your-grzm = Nobody can take your food, and theirs is a wall to you. A pure race to 35.
eat-the-food-of-ej27 = Eat the food of your own colour
the-other-colours-are-o20p = The other colours are walls to you

## feast.toml

feast-c66z = Feast
one-minute-food-everywhere-yseu = One minute, food everywhere, endless lives. The longer you are, the more each bite scores.
eat-all-you-can-x40m = Eat all you can
long-snakes-score-more-jd44 = Long snakes score more for each bite
a-big-bite-is-ovot = A big bite is worth five

## food-fight.toml

food-fight-c15h = Food Fight
one-apple-and-everybody-mkxx = One apple, and everybody wants it. Head-on, the longer snake wins.
only-one-apple-get-cdso = Only one apple: get there first
head-to-head-the-r2c5 = Head to head, the longer snake wins

## football.toml

football-np42 = Football
two-against-two-run-2jye = Two against two. Run into the ball to kick it: Slow dribbles, and Turbo shoots. Your body is the goalkeeper.
score-five-goals-y9kz = Score five goals
goal-2cfh = Goal!
own-goal-xber = Own goal!
kick-the-ball-to-xwb = Kick the ball to your colour
kick-in-turbo-for-9h01 = Kick in Turbo for a long shot
block-their-shots-with-5dfp = Block their shots with your body
goal-w4d6 = goal

## garden.toml

garden-mbjg = Garden
for-the-youngest-slow-17k2 = For the youngest: slow snakes, plenty of fruit, no edges and no crashes. First to 25.
eat-fruit-to-grow-jbkl = Eat fruit to grow
bumps-don-t-hurt-hgzc = Bumps don't hurt: just turn
go-out-one-side-x47m = Go out one side, come in the other

## giant.toml

giant-yim5 = Giant
a-huge-field-fast-rpua = A huge field, fast snakes and rich food. Whoever crashes becomes a meal. First to 300.
big-numbers-grow-you-o6u6 = Big numbers grow you more
a-snake-that-crashes-ljua = A snake that crashes turns into food

## grand-tour.toml

grand-tour-7wcm = Grand Tour
each-round-in-a-y6aj = Each round in a new arena, from pillars to portals.
eat-apples-to-grow-nntc = Eat apples to grow
look-out-new-walls-led5 = Look out: new walls every round

## graveyard.toml

graveyard-i56z = Graveyard
crashed-snakes-turn-to-277s = Crashed snakes turn to stone, and the biggest wins, dead or alive. Grow long, then fall where it hurts.
a-snake-that-crashes-camp = A snake that crashes turns to stone

## harvest.toml

harvest-xsw7 = Harvest
all-together-bring-in-2r29 = All together: bring in the fruit before the time runs out. Each one that you pick leaves a stone behind.
pick-the-fruit-in-5byq = Pick the fruit in time
pick-apples-all-together-l4ub = Pick apples, all together
each-apple-leaves-a-rljr = Each apple leaves a stone behind you
a-butterfly-is-worth-vixf = A butterfly is worth three

## haunted.toml

haunted-gdkd = Haunted
two-ghosts-drift-through-28s = Two ghosts drift through the walls toward the nearest head. Lead them to your friends while you eat.
keep-your-head-away-lz2u = Keep your head away from the ghosts
ghosts-float-through-walls-rmr = Ghosts float through walls

## hide-and-seek.toml

hide-and-seek-l165 = Hide and Seek
the-lights-are-out-nrv9 = The lights are out. One seeks with a lantern, which shines farther in Slow. The others gather stars, and glow now and then unless they creep in Slow.
seek-or-gather-stars-6ntt = Seek, or gather stars
seeker-4u4l = Seeker
the-seeker-s-lantern-mbpc = The seeker's lantern
found-you-zwmf = Found you!
got-the-lantern-touch-q1hj = Got the lantern? Touch the others
hiding-gather-stars-together-q9pp = Hiding? Gather stars together
creep-in-slow-and-2h2c = Creep in Slow, and you never glow

## hot-potato.toml

hot-potato-x96q = Hot Potato
whoever-holds-the-potato-wg2j = Whoever holds the potato when it goes off loses a life. Touch a rival to pass it on, and save your Turbo for the last second.
pass-the-potato-42c7 = Pass the potato
potato-radh = Potato
boom-bnuo = Boom!
got-the-potato-touch-rnip = Got the potato? Touch a rival!
if-it-goes-off-5pdp = If it goes off, you lose a life
save-your-turbo-for-2se3 = Save your Turbo for the last second

## king-of-the-hill.toml

king-of-the-hill-hh8z = King of the Hill
score-for-as-long-6fj4 = Score for as long as your head is on the hill, and double if you have it to yourself. Stop on it, or curl round it.
hold-the-hill-o99h = Hold the hill
keep-your-head-on-ama4 = Keep your head on the hill to score
alone-on-the-hill-h5wo = Alone on the hill, you score double
grow-long-to-keep-9eid = Grow long to keep the others off
hill-wn60 = hill

## lasers.toml

lasers-v40i = Lasers
tap-the-way-you-84c5 = Tap the way you are heading to fire, and hit any part of a rival. Slow down to recharge. A star fires four ways at once.
hit-your-rivals-hits-ugte = Hit your rivals { $hits } times
hits-to-win-gc9q = Hits to win
tap-the-way-you-nl40 = Tap the way you are heading to fire
slow-down-to-recharge-sgnz = Slow down to recharge faster
a-star-fires-four-1fgp = A star fires four ways at once
ray-2ey2 = ray
nova-lru = nova

## light-cycles.toml

light-cycles-xhhb = Light Cycles
your-trail-stays-until-bgh9 = Your trail stays until you crash, and you have two lives. Box the others in, or be first to collect eight sparks; each is also a turbo charge.
your-trail-stays-don-8ysa = Your trail stays: don't hit it
box-the-others-in-6ns3 = Box the others in
or-collect-eight-sparks-fgiv = Or collect eight sparks to win

## minefield.toml

minefield-e222 = Minefield
your-food-is-everywhere-snj0 = Your food is everywhere, and so is theirs. One bite of the wrong colour and you are out.
eat-only-your-own-xgdb = Eat only your own colour
bite-another-colour-and-hs15 = Bite another colour and you are out

## monster.toml

monster-bkj5 = Monster
eat-all-nine-foods-eivp = Eat all nine foods and finish growing before the monster catches your head. Walls only stop you; growing slows you.
eat-all-nine-apples-v4cg = Eat all nine apples
keep-your-head-away-2ykc = Keep your head away from the monster
you-are-slow-while-zihx = You are slow while you grow

## mouse-hunt.toml

mouse-hunt-38yw = Mouse Hunt
the-mice-run-from-b9z = The mice run from you, and are nearly as quick. Corner one, or eat cheese and pounce in Turbo.
catch-ten-mice-z6c0 = Catch ten mice
chase-a-mouse-into-my1l = Chase a mouse into a corner
cheese-gives-you-a-w5xz = Cheese gives you a Turbo: pounce!

## musical-chairs.toml

musical-chairs-nb6q = Musical Chairs
every-seven-seconds-the-u9as = Every seven seconds the music stops, and there is one chair too few. Get your head on one and Stop, or lose a life.
be-on-a-chair-susz = Be on a chair when it moves
no-chair-ror1 = No chair!
put-your-head-on-cad5 = Put your head on a chair and Stop
left-without-a-chair-ck2x = Left without a chair? You lose a life

## nursery.toml

nursery-6k3u = Nursery
eat-an-egg-and-hy3x = Eat an egg and you lay one. Hatchlings gather points for you, and you take one over if you crash. Rivals' eggs are tasty.
eat-an-egg-and-bl7 = Eat an egg, and you lay your own
your-babies-score-for-6z47 = Your babies score for you
eat-apples-for-points-eyua = Eat apples for points

## paint.toml

fresh-paint-tkaj = Fresh Paint
paint-the-floor-as-adwm = Paint the floor as you go, and paint over your rivals. Slow is a wide roller, and a paint pot makes a splash. Most floor wins.
paint-the-most-floor-lm1x = Paint the most floor
paint-pot-xfeo = paint pot
splash-size-w6c = Splash size
splash-aui9 = Splash
paint-the-floor-and-gdp6 = Paint the floor, and over your rivals' paint
pick-up-a-pot-suh5 = Pick up a pot, then tap to splash
in-slow-you-paint-vb9t = In Slow you paint three cells wide
paint-d53r = paint
pots-1vpo = pots
counted-uxg9 = counted

## pocket.toml

pocket-gmno = Pocket
like-the-one-on-292o = Like the one on an old phone: six speeds, a step at every fifth food, and your tail is as hard as a wall.
eat-apples-to-score-pgob = Eat apples to score
every-five-apples-you-mhup = Every five apples, you speed up
don-t-hit-the-dw9i = Don't hit the walls, or your tail

## red-light.toml

red-light-m329 = Red Light
eat-all-you-can-m8xa = Eat all you can on green. On red, every cell that you move costs a point: shift down twice, to Stop.
eat-on-green-stop-90t = Eat on green, Stop on red
amber-qbie = Amber
red-light-7i5b = Red light
red-light-gmmk = Red light!
go-1jbt = Go!
green-light-eat-all-wbyd = Green light: eat all you can
amber-slow-down-and-kutz = Amber: slow down and Stop
red-light-each-step-xcms = Red light: each step costs a point

## rising-tide.toml

rising-tide-r81n = Rising Tide
every-ten-seconds-new-mscs = Every ten seconds new food is worth one more. An early lead means little: first to 60.
the-numbers-rise-as-qitm = The numbers rise as time goes by

## siege.toml

siege-k4k6 = Siege
all-together-against-three-ielg = All together against three monsters that keep getting quicker. All must last the minute. Every apple slows them, and a heart shields the whole team.
outlive-the-monsters-z0g4 = Outlive the monsters
run-from-the-monsters-64a5 = Run from the monsters, all together
each-apple-slows-them-hbi7 = Each apple slows them down
a-heart-shields-the-t5rp = A heart shields the whole team

## snake-pit.toml

snake-pit-z1m5 = Snake Pit
thirty-six-wild-snakes-eopg = Thirty-six wild snakes share the pit with you. Cut them off and eat what is left of them. First to 70.
cut-the-wild-snakes-kznu = Cut the wild snakes off
when-they-crash-eat-tf3k = When they crash, eat what is left

## stopwatch.toml

stopwatch-2cvq = Stopwatch
the-pace-never-changes-aipr = The pace never changes, but each apple adds four cells. How high can you score, and how soon?
each-apple-makes-you-v7vm = Each apple makes you much longer

## tag.toml

tag-1soq = Tag
score-every-second-that-ohcs = Score every second that you are not it. If you are, bring your head next to somebody. Reverse is the perfect dodge.
don-t-be-it-2ezi = Don't be it
it-1u3 = It
are-you-it-touch-s8mg = Are you it? Touch a rival!
not-it-run-and-vs03 = Not it? Run, and you score
a-cherry-is-worth-f98b = A cherry is worth two points

## underdog.toml

underdog-bqmr = Underdog
whoever-falls-behind-gets-t2tx = Whoever falls behind gets fed.
far-behind-you-get-q2lb = Far behind? You get a big bite

## viboras.toml

v-boras-xetj = Víboras
race-for-the-shared-xmxl = Race for the shared apple, eat your own in peace, and pick up turbo and reverse. First to 25, or last alive.
race-for-the-apple-ym8l = Race for the apple, and grow
pick-up-a-turbo-vivk = Pick up a Turbo to go faster

## watering-hole.toml

watering-hole-4wio = Watering Hole
all-the-food-is-gop4 = All the food is in the middle, behind four gates. Dash in, eat, and get out.
all-the-food-is-x39h = All the food is in the middle
stuck-inside-reverse-out-mzm2 = Stuck inside? Reverse out

## zombies.toml

zombies-nf00 = Zombies
one-of-you-is-fpyt = One of you is the zombie, and whoever it bites becomes one too. Last until dawn, or bite everybody. In Stop you play dead, and cannot be bitten.
bite-or-last-until-sc73 = Bite, or last until dawn
zombie-32sx = Zombie
garlic-mhk5 = Garlic
seconds-until-dawn-5uvq = Seconds until dawn
braaains-zhfa = Braaains!
yuck-2ijm = Yuck!
a-zombie-s-touch-15da = A zombie's touch makes you one too
garlic-saves-you-from-kplm = Garlic saves you from one bite
cornered-stop-and-play-v5t7 = Cornered? Stop, and play dead

## twists/about-turn.toml

about-turn-9dxw = About Turn
every-twelve-seconds-every-4ryz = Every twelve seconds, every head and tail swap places.
about-turn-olnl = About turn…
now-and-then-heads-ls94 = Now and then, heads and tails swap

## twists/bumpers.toml

bumpers-lb8e = Bumpers
you-have-a-whole-82vl = You have a whole second to turn away from anything you hit.
bumped-you-have-a-7j3g = Bumped? You have a second to turn

## twists/double-pace.toml

double-pace-12pe = Double Pace
everybody-goes-twice-as-zncs = Everybody goes twice as fast. Slow gear is your friend.
double-pace-liaa = Double pace
everybody-goes-twice-as-2a74 = Everybody goes twice as fast

## twists/droppings.toml

droppings-c0in = Droppings
every-snake-leaves-stones-k6yl = Every snake leaves stones behind it, which crumble after a while.
every-snake-drops-stones-qqgg = Every snake drops stones

## twists/fangs.toml

fangs-9vlj = Fangs
eat-a-fang-and-wt28 = Eat a fang, and bite your rivals short.

## twists/flying-food.toml

flying-food-bezz = Flying Food
butterflies-bounce-round-the-ebva = Butterflies bounce round the arena, and each grows you by two.
catch-butterflies-to-grow-s5k7 = Catch butterflies to grow

## twists/full-tank.toml

full-tank-j5l2 = Full Tank
everybody-starts-with-nine-6ddb = Everybody starts with nine Turbos and nine Reverses.
start-with-nine-turbos-8ht3 = Start with nine Turbos and nine Reverses

## twists/ghosts.toml

ghosts-fa8n = Ghosts
every-ten-seconds-all-sduj = Every ten seconds, all pass through each other for five.
now-and-then-you-f658 = Now and then, you pass through snakes

## twists/gold-rush.toml

gold-rush-ctce = Gold Rush
now-and-then-a-m674 = Now and then a gem appears that grows you by four. Be quick.
quick-a-gem-grows-9uv1 = Quick! A gem grows you by four

## twists/heavy-crown.toml

heavy-crown-mbv4 = Heavy Crown
every-ten-seconds-whoever-v2s7 = Every ten seconds, whoever leads crawls for four.
too-heavy-79yo = Too heavy!
now-and-then-the-o1w = Now and then, the leader crawls

## twists/magnets.toml

magnets-qruj = Magnets
food-flies-into-your-eyi6 = Food flies into your mouth, for better or worse.
food-nearby-flies-into-z0pk = Food nearby flies into your mouth

## twists/meteors.toml

meteors-x212 = Meteors
rocks-rain-on-the-meqz = Rocks rain on the arena, and crumble away again.
look-out-for-falling-yxwp = Look out for falling rocks

## twists/shield-for-the-last.toml

shield-for-the-last-npmq = Shield for the Last
every-eight-seconds-whoever-tpqk = Every eight seconds, whoever is last gets a shield.
whoever-is-last-gets-wnus = Whoever is last gets a shield

## twists/snowballs.toml

snowballs-mbq9 = Snowballs
eat-a-snowflake-and-80t = Eat a snowflake, and all your rivals freeze.
eat-a-snowflake-to-wuz = Eat a snowflake to freeze your rivals

## twists/uninvited-guest.toml

uninvited-guest-c3zi = Uninvited Guest
a-slow-monster-hunts-v723 = A slow monster hunts the nearest snake.

## arenas/arcade.toml

arcade-ffp8 = Arcade

## arenas/boxing-ring.toml

boxing-ring-ij91 = Boxing Ring

## arenas/brackets.toml

brackets-kbw8 = Brackets

## arenas/bricks.toml

bricks-kxrp = Bricks

## arenas/bridges.toml

bridges-1mpx = Bridges

## arenas/butterfly.toml

butterfly-vsiy = Butterfly

## arenas/canyon.toml

canyon-dpgj = Canyon

## arenas/chessboard.toml

chessboard-zcfn = Chessboard

## arenas/chevrons.toml

chevrons-p7yu = Chevrons

## arenas/citadel.toml

citadel-14se = Citadel

## arenas/colosseum.toml

colosseum-e0yg = Colosseum

## arenas/comb.toml

comb-9548 = Comb

## arenas/courtyard.toml

courtyard-rpkw = Courtyard

## arenas/crossroads.toml

crossroads-nhi1 = Crossroads

## arenas/diamond.toml

diamond-7aqs = Diamond

## arenas/embassies.toml

embassies-vd6n = Embassies

## arenas/four-rooms.toml

four-rooms-u7of = Four Rooms

## arenas/gates.toml

gates-tslc = Gates

## arenas/hourglass.toml

hourglass-hi0t = Hourglass

## arenas/inside-out.toml

inside-out-5jw4 = Inside Out

## arenas/islands.toml

islands-heqk = Islands

## arenas/lanes.toml

lanes-kn4k = Lanes

## arenas/metro.toml

metro-74fh = Metro

## arenas/motorway.toml

motorway-c4l = Motorway

## arenas/onion.toml

onion-g89w = Onion

## arenas/open-sea.toml

open-sea-fyj9 = Open Sea

## arenas/orchard.toml

orchard-xw = Orchard

## arenas/pillars.toml

pillars-gyu = Pillars

## arenas/pinball.toml

pinball-xo4x = Pinball

## arenas/stadium.toml

stadium-ir38 = Stadium

## arenas/stars.toml

stars-r2q2 = Stars

## arenas/twin-worlds.toml

twin-worlds-nilh = Twin Worlds

## arenas/vault.toml

vault-2qg9 = Vault

## arenas/wormholes.toml

wormholes-ygp8 = Wormholes

## challenges/1-1-first-bites.toml

first-bites-lzc2 = First Bites
steer-to-every-apple-ejg3 = Steer to every apple. If you meet a fence, you have a moment to turn away.
eat-the-apples-5uxe = Eat the 7 apples

## challenges/1-2-tiptoe.toml

tiptoe-kur8 = Tiptoe
the-snails-are-asleep-fwg9 = The snails are asleep. Shift down to Slow before each bed. Eating puts you back in Normal.
pass-the-snails-in-k6dw = Pass the snails in Slow
snails-gdsk = snails
too-fast-you-woke-cprx = Too fast: you woke the snails

## challenges/1-3-the-brook.toml

the-brook-mdb3 = The Brook
only-turbo-skims-over-crc = Only Turbo skims over water. Shift up before each brook: it costs one of your bolts.
cross-the-water-in-ciek = Cross the water in Turbo
splash-only-turbo-gets-8wtl = Splash! Only Turbo gets across
brook-yzzw = brook

## challenges/1-4-knock-knock.toml

knock-knock-ww1w = Knock, Knock
a-gate-opens-when-o5s2 = A gate opens when you stand still on its mat. Shift down twice to Stop, then up to go on.
stop-on-each-mat-emgz = Stop on each mat
gate-vufm = gate
come-in-1rth = Come in!
mat-2b8g = mat

## challenges/1-5-dead-ends.toml

dead-ends-si9d = Dead Ends
no-room-to-turn-2xbd = No room to turn? Shift down three times: Slow, Stop, Reverse. Your tail becomes your head.
back-out-in-reverse-gnu4 = Back out in Reverse

## challenges/1-6-driving-test.toml

driving-test-fje3 = Driving Test
slow-past-the-snails-qafx = Slow past the snails, Turbo over the brook, Stop on the mat, and Reverse out of the lane.
use-every-gear-umpy = Use every gear

## challenges/1-7-old-grump.toml

old-grump-cq6g = Old Grump
those-are-his-cherries-35dp = Those are his cherries, and each one that you take makes him quicker. He walks through fences.
steal-his-cherries-d8sn = Steal his 8 cherries
now-he-is-really-nwny = Now he is really cross!

## challenges/2-1-lap-of-the-field.toml

lap-of-the-field-i5m9 = Lap of the Field
three-laps-from-flag-ay65 = Three laps, from flag to flag. Turbo lasts until you shift down: dare you take the bends with it?
run-three-laps-kanl = Run three laps
finish-clh9 = finish
halfway-4sww = halfway
halfway-cjzd = Halfway!
lap-eln1 = Lap!

## challenges/2-2-market-day.toml

market-day-dk71 = Market Day
one-potato-at-a-vn0h = One potato at a time, from the field to the cart. They are heavy. Reverse turns you round at once.
bring-four-potatoes-to-76p = Bring four potatoes to the cart
cart-tag7 = cart
sold-o3jq = Sold!

## challenges/2-3-butterflies.toml

butterflies-ocxk = Butterflies
catch-all-that-you-6ti9 = Catch all that you can in half a minute, and at least five. Go where they will be.
catch-five-or-more-411a = Catch five or more

## challenges/2-4-roll-it-home.toml

roll-it-home-jblj = Roll It Home
run-into-the-ball-3jk9 = Run into the ball to kick it. It rolls seven cells, three from Slow and sixteen from Turbo.
roll-three-balls-into-hwxk = Roll three balls into the pen
ball-snba = ball
pen-2djt = pen
home-mdr5 = Home!

## challenges/2-5-barn-mice.toml

barn-mice-uq1j = Barn Mice
they-are-almost-as-s3rt = They are almost as quick as you. Drive each one into a corner, or pounce in Turbo.
catch-five-mice-xur9 = Catch five mice

## challenges/2-6-the-plough.toml

the-plough-lkb5 = The Plough
your-furrow-stays-where-akcl = Your furrow stays where you plough it. Plan a way to all the grapes that never crosses itself.
pick-all-bunches-vs79 = Pick all 10 bunches

## challenges/2-7-the-fox.toml

the-fox-cnii = The Fox
he-wants-the-cheese-8ual = He wants the cheese too. Be the first to eight, and mind his body. After a crash you both come back.
eat-eight-cheeses-first-ettt = Eat eight cheeses first

## challenges/3-1-portcullis.toml

portcullis-mn45 = Portcullis
the-gold-gates-and-l2s1 = The gold gates and the blue take turns, two seconds each. Time your run, or wait in Stop.
take-the-coins-r47y = Take the 6 coins
portcullis-98rp = portcullis

## challenges/3-2-secret-passages.toml

secret-passages-t7s5 = Secret Passages
no-room-has-a-6qpk = No room has a door. Go into a letter, and you come out of its twin, heading the same way.
take-the-coins-judj = Take the 8 coins

## challenges/3-3-hall-of-ghosts.toml

hall-of-ghosts-da42 = Hall of Ghosts
you-will-grow-too-41sa = You will grow too long for the crossing. A mushroom makes you a ghost, who slips through its own body.
take-twelve-coins-dd70 = Take twelve coins

## challenges/3-4-crumbling-stairs.toml

crumbling-stairs-umpw = Crumbling Stairs
the-stairs-bear-you-1w4q = The stairs bear you only in Stop, where each turn is one step. You cannot step straight on, so pick the flights that never stop turning.
step-to-the-crown-zfsq = Step to the crown in Stop
the-stairs-bear-you-cbce = The stairs bear you only in Stop
stairs-r5ih = stairs

## challenges/3-5-three-keys.toml

three-keys-fgl9 = Three Keys
each-key-opens-the-c9sy = Each key opens the door of its colour. The crown is behind the last.
find-the-crown-8t98 = Find the crown
gold-key-ps01 = gold key
blue-key-mst4 = blue key
red-key-nmyq = red key
gold-key-xfm5 = Gold key
blue-key-ugf8 = Blue key
red-key-w0hz = Red key
door-u7qt = door

## challenges/3-6-the-dungeon.toml

the-dungeon-dzhy = The Dungeon
every-gem-lies-at-ibh0 = Every gem lies at a dead end. You have four Reverses, so do not waste them on empty cells.
bring-out-the-gems-7tky = Bring out the 4 gems

## challenges/3-7-the-black-knight.toml

the-black-knight-dpx4 = The Black Knight
take-the-fang-and-zvrh = Take the fang and bite his body before it wears off. Heads still hurt. He can take it too.
bite-him-three-times-2c70 = Bite him three times
chomp-8nor = Chomp!

## challenges/4-1-slalom.toml

slalom-wvbr = Slalom
take-each-flag-as-w7gx = Take each flag as it comes. The slope wraps from right to left, and you gather speed.
take-twelve-flags-ynx4 = Take twelve flags
flag-vf5f = flag

## challenges/4-2-black-ice.toml

black-ice-1q87 = Black Ice
on-the-ice-you-9ars = On the ice you go twice as fast, and the bends come just after it. Slow is your friend.
take-the-snowflakes-pvxe = Take the 4 snowflakes
ice-28az = ice

## challenges/4-3-cold-snap.toml

cold-snap-oyq2 = Cold Snap
your-warmth-lasts-seven-2ry2 = Your warmth lasts seven seconds. Come back to the fire between gems.
fetch-eight-gems-r0g8 = Fetch eight gems
brrr-dn5n = Brrr!
you-froze-far-from-njs5 = You froze, far from the fire
warmth-shwu = warmth

## challenges/4-4-the-thaw.toml

the-thaw-515o = The Thaw
the-floe-melts-from-kh8j = The floe melts from its edge, a ring every two seconds. Take the outer gems while you can, and end in the middle.
take-gems-and-last-v57e = Take gems and last 20 seconds

## challenges/4-5-snowball.toml

snowball-p3ut = Snowball
every-snowflake-makes-you-fh7j = Every snowflake makes you six cells longer, and the igloo is small. Leave yourself a way out.
eat-ten-snowflakes-oslz = Eat ten snowflakes

## challenges/4-6-curling.toml

curling-o67d = Curling
slide-the-stones-into-u5bn = Slide the stones into the house. One that falls in a hole starts again. A kick in Slow goes only three cells.
slide-three-stones-home-oqj4 = Slide three stones home
house-7z5p = house
in-the-house-atw0 = In the house!
plop-yvb3 = Plop!
you-fell-through-the-efgf = You fell through the ice
hole-wrlz = hole

## challenges/4-7-the-yeti.toml

the-yeti-86b7 = The Yeti
he-is-nearly-as-aj8o = He is nearly as quick as you. Each snowflake that you eat chills him for two seconds, so never stop eating.
eat-twelve-snowflakes-6l6z = Eat twelve snowflakes
chill-qv4e = Chill

## challenges/5-1-short-fuse.toml

short-fuse-4bkq = Short Fuse
swallow-each-bomb-before-tji = Swallow each bomb before it goes off. The fuses get shorter, but each bomb gives you a Turbo.
swallow-ten-bombs-2a0z = Swallow ten bombs
boom-the-fuse-ran-ewrf = Boom! The fuse ran out

## challenges/5-2-the-floor-is-lava.toml

the-floor-is-lava-eod4 = The Floor Is Lava
every-five-seconds-the-7gkn = Every five seconds the floor flares, and only the rock is safe. Then the rock moves. Grab gems on the way.
on-the-rock-at-z6gc = On the rock at 15, 10, 5 and 0
heat-c4d3 = Heat
rock-359v = rock
to-the-rock-3bpk = To the rock!
the-floor-flared-and-7udq = The floor flared, and you were on it

## challenges/5-3-lava-bridges.toml

lava-bridges-o3aq = Lava Bridges
lava-gives-you-no-zat3 = Lava gives you no moment to turn away, as a wall does. Take the narrow bridges in Slow.
take-five-gems-64xh = Take five gems
you-fell-in-the-z2td = You fell in the lava
lava-z1ev = lava

## challenges/5-4-eruption.toml

eruption-vr9c = Eruption
rocks-fall-thicker-and-ojgw = Rocks fall thicker and thicker. Last half a minute, and grab the gems between them.
take-gems-and-last-uq4r = Take gems and last 30 seconds

## challenges/5-5-trail-of-ash.toml

trail-of-ash-4wpi = Trail of Ash
both-of-you-leave-zayg = Both of you leave a trail that never cools. Wall off more room than he has, and outlast him.
outlast-your-rival-49yp = Outlast your rival

## challenges/5-6-the-lure.toml

the-lure-7am = The Lure
the-guards-plod-after-l007 = The guards plod after you, but they run while you are in the vault. Lead them far away, then fetch a gem to your den.
bring-three-gems-to-to0b = Bring three gems to your den
gem-1j5b = Gem
den-24nh = den
thief-w9ux = Thief!
vault-o5j4 = vault

## challenges/5-7-the-dragon.toml

the-dragon-3m1u = The Dragon
kick-five-bombs-into-6w4i = Kick five bombs into his lair while he hunts you. Each hit brings rocks down and makes him quicker.
kick-five-bombs-into-gib6 = Kick five bombs into the lair
lair-z145 = lair
roar-iz1x = ROAR!

## challenges/6-1-sweep-the-ring.toml

sweep-the-ring-h6b6 = Sweep the Ring
the-crowd-has-thrown-eg2v = The crowd has thrown bananas. Split up, and keep out of each other’s way.
ten-bananas-for-each-g9c2 = Ten bananas for each of you

## challenges/6-2-juggling.toml

juggling-75bt = Juggling
each-of-you-may-old9 = Each of you may eat only your own colour, and the others are walls. Nobody is done until all have six.
six-of-your-own-2hni = Six of your own colour each
done-f840 = Done!

## challenges/6-3-spotlight.toml

spotlight-ux3l = Spotlight
take-a-bow-all-13wr = Take a bow: all of you in the light at once. Then it moves on. Mind each other as you crowd in.
take-four-bows-together-bz4c = Take four bows together
spotlight-9l0z = spotlight
bravo-g7zu = Bravo!

## challenges/6-4-hold-the-curtain.toml

hold-the-curtain-yhxg = Hold the Curtain
the-curtain-is-up-25en = The curtain is up only while one of you is on the pedal. Stop there, and let the others fetch the stars from either side.
fetch-seven-stars-wi0f = Fetch seven stars
star-3vxc = star
pedal-fl0z = pedal
curtain-kqio = curtain

## challenges/6-5-feeding-time.toml

feeding-time-9s3i = Feeding Time
nobody-may-go-twelve-r1jv = Nobody may go twelve seconds without a bite, and there is little to go round. Leave it for whoever is hungriest.
all-of-you-last-kclt = All of you last 30 seconds
i-m-starving-zz1 = I’m starving!
somebody-went-hungry-6qr5 = Somebody went hungry
belly-qmvr = belly

## challenges/6-6-seal-act.toml

seal-act-8jpv = Seal Act
nose-the-balls-through-s9n4 = Nose the balls through the hoop in the middle. A pass to a friend is often quicker than going round.
eight-balls-through-the-oowk = Eight balls through the hoop
hoop-wrov = hoop
hoopla-tgot = Hoopla!

## challenges/6-7-runaway-mice.toml

runaway-mice-oa10 = Runaway Mice
the-performing-mice-are-drsv = The performing mice are as quick as you. Come at each one from two sides.
catch-six-mice-nm4b = Catch six mice

## challenges/6-8-the-lions.toml

the-lions-ykda = The Lions
the-lions-are-out-ld7l = The lions are out, and they go for whoever is nearest. One of you leads them a dance while the rest take the stars.
eight-stars-for-each-byqn = Eight stars for each of you

## challenges/7-1-tidy-up.toml

tidy-up-eift = Tidy Up
up-here-you-stay-tr5b = Up here you stay in Stop, and each key is one step. Push every crate onto a star. The clock waits while you think.
push-each-crate-onto-1gmn = Push each crate onto a star
each-key-is-one-4wul = Each key is one step
walk-into-a-crate-9wu5 = Walk into a crate to push it
mark-zob8 = mark

## challenges/7-2-heads-or-tails.toml

heads-or-tails-74xe = Heads or Tails
no-room-to-turn-sszo = No room to turn? Press the way you came, and your tail becomes your head.
press-backwards-to-swap-twir = Press backwards to swap head and tail
one-crate-for-each-cjyf = One crate for each star

## challenges/7-3-the-long-way-round.toml

the-long-way-round-xgjk = The Long Way Round
the-star-is-behind-2r3l = The star is behind you, and a crate cannot be pushed into your own body.
push-the-crate-onto-k559 = Push the crate onto the star
get-behind-the-crate-t0d6 = Get behind the crate
your-own-body-blocks-jrrr = Your own body blocks it

## challenges/7-4-lamplighter.toml

lamplighter-rp39 = Lamplighter
push-the-lantern-over-c7cc = Push the lantern over each cold lamp to light it. Once it is against a wall, you cannot pull it back.
light-the-three-lamps-xx7h = Light the three lamps
push-the-lantern-it-ntbg = Push the lantern. It never leaves a wall
it-lights-each-cold-x6az = It lights each cold lamp that it crosses
lamp-z17j = lamp

## challenges/7-5-mind-the-gap.toml

mind-the-gap-14uc = Mind the Gap
a-crate-fills-a-7566 = A crate fills a hole. Build a bridge to the key, and do not fall in.
cross-to-the-key-l215 = Cross to the key
push-a-crate-into-bev8 = Push a crate into a hole to fill it
it-takes-two-to-sxpu = It takes two to reach the key

## challenges/7-6-midnight-feast.toml

midnight-feast-nk36 = Midnight Feast
each-apple-makes-your-xh9r = Each apple makes your lantern brighter, and you longer. Eat all three and put the crate away, but in what order?
three-apples-and-the-azj7 = Three apples, and the crate on the star
each-apple-gives-you-kfam = Each apple gives you more light
it-also-makes-you-7jqk = It also makes you longer

## challenges/7-7-the-lumber-room.toml

the-lumber-room-rz0s = The Lumber Room
three-crates-two-stars-bolk = Three crates, two stars and a hole. Think before you push.
put-a-crate-on-e2w4 = Put a crate on each star
one-crate-is-for-zzys = One crate is for the hole
leave-your-tail-where-klfe = Leave your tail where you will need your head

## The game of the day

score-all-you-can-ndow = Score all you can in a minute
