# What people write, and what card text has for it. These are only offered, and only if the card then loads.
# Each key is a wording, and a slot holds any words. A change must keep the meaning.

# Verbs
grab/snatch/nab/fetch/obtain/acquire/claim/snag: [gain, take]
pick up: [take, gain]
take: gain
get: [draw, take]
earn/win/collect/harvest/produce/generate: [gain, add]
swipe/pinch/rob/filch/pilfer: steal
ditch/dump/toss/chuck/drop/shed: discard
throw/toss away/out: discard
get rid of: [remove, destroy]
drop/deposit/stick/pop/plant/lay/leave/dump/insert/slip/slide: [put, add]
zap/smash/crush/obliterate/annihilate/slay/vaporize/vaporise/blast/squash/erase/nuke: [destroy, remove]
wipe (out): [destroy, remove]
delete/erase/eliminate/destroy/close/seal/repair/fix/mend/patch/discard: remove
take away/out/off: remove
burn/sacrifice/junk/remove: [trash, destroy]
hop/jump/leap/head/run/dash/rush/fly/walk/step/zip/warp/teleport/proceed/advance/relocate/float/return (over) (back): move
shove/drag/nudge/slide/shift/relocate/transfer/carry/throw/toss/kick/yank/teleport: move
expend/consume/use: spend
give up: [pay, discard]
forfeit/surrender: [lose, discard]
hand over: give
donate/lend/offer: give
check/study/scan/scout/spy/glance/peek/peep (at/on): look at
take/have/get/sneak a (quick/sneaky/secret/little) look/peek/glance at: look at
expose/uncover/display/unveil/show: reveal
turn over: reveal
decide on: choose
nominate/designate: choose
call out: name
mix: shuffle
cast/trigger/perform/resolve: [play, use]
reset/reactivate/unexhaust/restore/reready: ready
tap: exhaust
replenish/charge/reload/restore: recharge
switch: swap
throw/toss: roll
"keep flipping/revealing/turning {things} off/from {rest}": "reveal {things} from {rest}"
"keep drawing {rest}": "draw {rest}"
"{things} go into/in/to {place}": "put {things} into {place}"
"{things} is/get discarded": "discard {things}"
"{things} is/get trashed": "trash {things}"
"{things} is/get destroyed": "destroy {things}"

# Who must, and who may
has to: must
need to: must
is forced/required to: must
is allowed/permitted/able/free to: may
get to: may
feel free to: you may
you (may) have the option to: you may
you could: you may
will/shall: ""
may then: may
please: ""

# People
somebody/someone/anyone/anybody else: another player
somebody/someone/anyone/anybody: a player
foe/enemy/adversary: opponent
friend/buddy/partner/colleague/companion: teammate
person/participant: player
everyone/everybody else with: each other player with
everyone/everybody (else) who: each other player who
all (the) others: each other player
the rest of the table: each other player

# Things and places
token/cube/marker/counter/chip/piece: ""
gold/money/cash/buck/dollar: coin
point: VP
library/stack: deck
graveyard: discard pile
topmost/uppermost: top
a couple/pair of: "2"
a single: a
thrice: 3 times
nearby/neighbouring/neighboring/adjoining/bordering: adjacent
next door: adjacent
lying/sitting/located/standing/present/found/situated: ""
that/which is (lying/sitting/located/present): ""
inside/within: in
upon: "on"
off (of): from
out of: from
over to: to
containing/holding: with
"a {thing} you want/like/wish/choose/please": "any {thing}"
you want/like/wish/choose/please/prefer: ""
any way you like/want/wish/choose: in any order
however you like/want/wish/choose: in any order
all of the: all
all (of) the others: the rest
everything else: the rest
what is left: the rest
that one: it
the last one: the other
whichever/whatever: the
left unspent/over: left
where they land/arrive: there
where it lands/arrives: there
whose cost is: costing
worth: costing
"whose cost does not exceed {amount}": "costing up to {amount}"
that/which cost: costing

# Words that only colour a sentence
quickly/swiftly/quietly/carefully/boldly/sneakily/gently/promptly/freely/safely/just/really/actually: ""
right/straight away: immediately
at once: immediately
as usual/normal: ""
in addition (,): ""
additionally/furthermore/moreover/besides (,): ""
as a bonus/reward (,): ""
either way (,): ""
in any/either case (,): ""
regardless (,): ""
in total: ""
extra/additional/bonus/new/fresh: ""

# Joining
"&": and
and from/to/in/into: and
or from/to/in/into: or
in case: if
provided/providing (that): if
should there be: if there is
if it is not (,): otherwise,
if that fails (,): if you can't,
failing that (,): if you can't,
in exchange/return for: for
afterward/afterwards/subsequently: then
for every single: for each
"{step} as many times as there is {things}": "{step} for each {things}"
one time during/in/per the/a game: once per game
one time during/in/per the/a/your turn: once per turn
once every turn: once per turn
when your next turn starts/begins: at the start of your next turn
when your turn starts/begins: at the start of your turn
when your turn ends: at the end of your turn
on/at the start/beginning of your following turn: at the start of your next turn
till/til: until
for the remainder of: for the rest of
"{now} now and {later} next turn": "{now}. Next turn, {later}"
now and next turn: now and at the start of your next turn
"draw as many {things} as you {did}": "draw {things} equal to the number of {things} you {did}"
play (this) (card) now: play immediately
